#include "art/solids.h"

#include "art/canvas.h"

namespace alfonsine::art {
namespace {

/// The usual places of one to six pips, in a box of that half-width and half-height.
QList<QPointF> pipsInBox(int value, double x, double y) {
    QList<QPointF> pips;
    if (value % 2 == 1)
        pips << QPointF();
    if (value >= 2)
        pips << QPointF(-x, -y) << QPointF(x, y);
    if (value >= 4)
        pips << QPointF(-x, y) << QPointF(x, -y);
    if (value == 6)
        pips << QPointF(-x, 0) << QPointF(x, 0);
    return pips;
}

QList<QPointF> pipsInRing(int count, double radius, double first = 0) {
    QList<QPointF> pips;
    for (int pip = 0; pip < count; ++pip)
        pips << polar({}, radius, first + 360.0 * pip / count);
    return pips;
}

/// Adds the face that looks along `normal`, with its first axis along `across`.
Face& addFace(Solid& solid, QVector3D normal, QVector3D across) {
    Face face;
    face.value = static_cast<int>(solid.faces.size()) + 1;
    face.normal = normal.normalized();
    face.across = across.normalized();
    face.along = QVector3D::crossProduct(face.normal, face.across);
    float height = 0;
    for (const QVector3D& vertex : solid.vertices)
        height = std::max(height, QVector3D::dotProduct(vertex, face.normal));
    face.centre = height * face.normal;
    for (const QVector3D& vertex : solid.vertices)
        if (QVector3D::dotProduct(vertex, face.normal) > height - 0.001F)
            face.corners << QPointF(QVector3D::dotProduct(vertex, face.across),
                                    QVector3D::dotProduct(vertex, face.along));
    std::ranges::sort(face.corners, {}, [](QPointF corner) { return angleOf({}, corner); });
    return solid.faces.emplace_back(face);
}

Solid cube() {
    constexpr float half = 0.577F;
    Solid solid;
    for (const float x : {-half, half})
        for (const float y : {-half, half})
            for (const float z : {-half, half})
                solid.vertices << QVector3D(x, y, z);
    // In this order, opposite faces add up to seven.
    for (const QVector3D normal : {QVector3D(0, 0, 1), {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}) {
        Face& face = addFace(solid, normal, {normal.z(), normal.x(), normal.y()});
        face.pips = pipsInBox(face.value, 0.29, 0.29);
        face.pipRadius = 0.108;
    }
    return solid;
}

Solid prism() {
    const auto round = [](double degrees, float radius, float x) {
        const QPointF place = polar({}, radius, degrees);
        return QVector3D(x, static_cast<float>(place.x()), static_cast<float>(place.y()));
    };
    Solid solid;
    for (int corner = 0; corner < 5; ++corner)
        for (const float x : {-0.66F, 0.66F})
            solid.vertices << round(72 * corner + 36, 0.75F, x);
    for (int side = 0; side < 5; ++side) {
        // Two steps round at a time, so that high and low faces alternate.
        Face& face = addFace(solid, round(144 * side, 1, 0), {1, 0, 0});
        face.pips = pipsInBox(face.value, 0.37, 0.21);
        face.pipRadius = 0.11;
    }
    for (const float end : {-1.0F, 1.0F}) {
        Face& face = addFace(solid, {end, 0, 0}, {0, 1, 0});
        face.pips = pipsInRing(6, 0.37);
        if (face.value == 7)
            face.pips << QPointF();
        face.pipRadius = 0.11;
    }
    return solid;
}

Solid octahedron() {
    Solid solid;
    solid.vertices = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const QList<QPointF> middle = {QPointF()};
    const QList<QPointF> six = pipsInRing(3, 0.5) + pipsInRing(3, 0.25, 60);
    const QList<QPointF> pair = {{-0.04, -0.19}, {-0.04, 0.19}};
    const QList<QPointF> five = {{0.42, 0}, {0.1, -0.2}, {0.1, 0.2}, {-0.22, -0.2}, {-0.22, 0.2}};
    const QList<QPointF> eight = {{0.5, 0},  {0.24, -0.12},  {0.24, 0.12}, {0, -0.26},
                                  {0, 0.26}, {-0.25, -0.38}, {-0.25, 0},   {-0.25, 0.38}};
    const QList<QList<QPointF>> pips = {middle, pair, pipsInRing(3, 0.3), pipsInRing(3, 0.38) + middle,
                                        five,   six,  six + middle,       eight};
    // Counting in binary through the signs makes opposite faces add up to nine.
    for (int index = 0; index < 8; ++index) {
        const auto sign = [index](int mask) { return (index & mask) != 0 ? -1.0F : 1.0F; };
        const QVector3D normal(sign(1), sign(2), sign(4));
        Face& face = addFace(solid, normal, QVector3D(sign(1), 0, 0) - normal / 3);
        face.pips = pips[index];
        face.pipRadius = 0.088;
    }
    return solid;
}

} // namespace

QQuaternion Solid::restingOn(int value) const {
    const Face& face = faces.at(value - 1);
    const QQuaternion faceUp = QQuaternion::fromAxes(face.across, face.along, face.normal).inverted();
    if (faces.size() == 8)
        return QQuaternion::fromAxisAndAngle(0, 0, 1, 90) * faceUp;
    // Lying on a long face, the prism shows a ridge, and the face that counts leans towards the thrower.
    return faces.size() == 7 && value <= 5 ? QQuaternion::fromAxisAndAngle(1, 0, 0, 36) * faceUp : faceUp;
}

const Solid& solidWith(int faces) {
    static const std::array solids = {cube(), prism(), octahedron()};
    return solids.at(faces - 6);
}

} // namespace alfonsine::art
