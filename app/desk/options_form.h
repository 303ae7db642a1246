#pragma once

#include "engine/catalogue/catalogue.h"
#include "models/rows.h"
#include "models/worker.h"

namespace alfonsine {

struct OptionRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QString, label)
    ROLE(QString, meaning)
    /// A number from `least` to `most`, or else a place among `labels`.
    ROLE(int, value)
    ROLE(int, least)
    ROLE(int, most)
    ROLE(QStringList, labels)
    ROLE(QStringList, meanings)
};

/// A game's options as the user sets them.
class OptionsForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a page")
    ROWS(OptionRow, rows)
    /// For a dice game, what the lead is worth: under each reading, if it has two.
    SHOWN(QStringList, leadWorth)

public:
    OptionsForm();

    /// Values that the game does not know are dropped.
    void load(const Listing& game, const Options& options);
    const Options& options() const { return options_; }
    /// Leaves out the options of a match.
    void setSingleHand(bool singleHand);
    void weighLead();

    Q_INVOKABLE void set(const QString& name, int value);

signals:
    void changed();
    void edited();

private:
    void list();

    const Listing* game_ = nullptr;
    Options options_;
    bool singleHand_ = false;
    Worker solver_;
};

} // namespace alfonsine
