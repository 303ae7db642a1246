#pragma once

#include <QList>
#include <QPointF>
#include <QQuaternion>
#include <QVector3D>

/// The dice as solids. The table is the plane z = 0, with x to the right and y away from the thrower.
namespace alfonsine::art {

struct Face {
    int value = 0;
    QVector3D centre;
    QVector3D normal;
    /// With `normal`, the face's own axes.
    QVector3D across;
    QVector3D along;
    /// In the face's own axes.
    QList<QPointF> corners;
    QList<QPointF> pips;
    double pipRadius = 0;
};

struct Solid {
    QList<QVector3D> vertices;
    /// In order of value.
    QList<Face> faces;

    /// How it lies at rest when it shows `value`.
    QQuaternion restingOn(int value) const;
};

/// The cube, the book's seven-sided prism or the octahedron. Each fits in a ball of radius 1.
const Solid& solidWith(int faces);

} // namespace alfonsine::art
