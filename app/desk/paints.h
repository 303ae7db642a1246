#pragma once

#include "art/pigments.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace alfonsine {

/// The paints of the art, for the theme.
class Paints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor vellum MEMBER vellum_ CONSTANT)
    Q_PROPERTY(QColor ink MEMBER ink_ CONSTANT)
    Q_PROPERTY(QColor ultramarine MEMBER ultramarine_ CONSTANT)
    Q_PROPERTY(QColor vermilion MEMBER vermilion_ CONSTANT)
    Q_PROPERTY(QColor verdigris MEMBER verdigris_ CONSTANT)
    Q_PROPERTY(QColor gold MEMBER gold_ CONSTANT)
    Q_PROPERTY(QColor paleGold MEMBER paleGold_ CONSTANT)
    Q_PROPERTY(QColor white MEMBER white_ CONSTANT)

    QColor vellum_ = art::pigment::vellum;
    QColor ink_ = art::pigment::ink;
    QColor ultramarine_ = art::pigment::ultramarine;
    QColor vermilion_ = art::pigment::vermilion;
    QColor verdigris_ = art::pigment::verdigris;
    QColor gold_ = art::pigment::gold;
    QColor paleGold_ = art::pigment::paleGold;
    QColor white_ = art::pigment::white;
};

} // namespace alfonsine
