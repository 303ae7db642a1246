#include "art/die.h"

#include <QEasingCurve>
#include <QRandomGenerator>

namespace alfonsine::art {
namespace {

using namespace pigment;

/// The thrower looks down at the table from 33 degrees off the vertical.
constexpr float tiltSine = 0.545F;
constexpr float tiltCosine = 0.839F;
constexpr QVector3D towardsEye(0, -tiltSine, tiltCosine);
constexpr QVector3D towardsLight(-0.42F, -0.1F, 0.9F);

QPointF projected(const QVector3D& point) {
    return {point.x(), -point.y() * tiltCosine - point.z() * tiltSine};
}

/// Where the die's centre is when its lowest corner is at the pose's height.
QVector3D centreOf(const Solid& solid, const Pose& pose) {
    float depth = 0;
    for (const QVector3D& vertex : solid.vertices)
        depth = std::max(depth, -(pose.turn * vertex).z());
    return {QVector2D(pose.offset), depth + static_cast<float>(pose.height)};
}

QPolygonF convexHull(QPolygonF points) {
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype floor = hull.size();
        for (const QPointF point : points) {
            while (hull.size() >= floor + 2) {
                const QPointF last = hull.last() - hull[hull.size() - 2];
                const QPointF next = point - hull.last();
                if (last.x() * next.y() - last.y() * next.x() > 1e-6)
                    break;
                hull.removeLast();
            }
            hull << point;
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

/// Bone wears round at the corners.
QPainterPath worn(const QPolygonF& corners, double radius) {
    QPainterPath path;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const auto towards = [&](qsizetype step) {
            const QLineF edge(corners[index], corners[(index + step) % corners.size()]);
            return edge.pointAt(std::min(0.5, radius / edge.length()));
        };
        index == 0 ? path.moveTo(towards(corners.size() - 1)) : path.lineTo(towards(corners.size() - 1));
        path.quadTo(corners[index], towards(1));
    }
    path.closeSubpath();
    return path;
}

void paintFace(const Canvas& canvas, const Face& face, float light, bool marked) {
    const QColor lit = marked ? mixed(paleGold, white, 0.3F) : mixed(bone, white, 0.7F);
    const QColor colour = mixed(mixed(boxwood, walnut, 0.42F), lit, std::clamp(0.36F + 0.72F * light, 0.0F, 1.0F));
    const QPainterPath flat = worn(QTransform::fromScale(0.93, 0.93).map(QPolygonF(face.corners)), 0.17);
    canvas.fill(flat, colour);
    if (marked)
        canvas.line(flat, vermilion, 0.045);
    for (const QPointF pip : face.pips) {
        canvas.fill(disc(pip, 1.28 * face.pipRadius), colour.darker(122));
        canvas.fill(disc(pip, face.pipRadius), ink);
        canvas.fill(disc(pip + QPointF(0.25, -0.3) * face.pipRadius, 0.42 * face.pipRadius), mixed(ink, walnut, 0.75F));
    }
}

} // namespace

Pose tumble(const Solid& solid, int value, double progress, unsigned whim) {
    QRandomGenerator random(whim);
    const auto between = [&](double least, double most) { return least + random.bounded(most - least); };
    const auto yaw = static_cast<float>(between(11, 27) * (random.bounded(2) == 0 ? -1 : 1));
    const QVector3D axis(-1, static_cast<float>(between(-0.8, 0.8)), static_cast<float>(between(-0.4, 0.4)));
    const double spin = between(560, 860);
    const double done = std::min(1.0, progress * between(1, 1.22));
    const double toGo = std::pow(1 - done, 2.2);
    return {QQuaternion::fromAxisAndAngle(axis, static_cast<float>(-spin * toGo)) *
                QQuaternion::fromAxisAndAngle(0, 0, 1, yaw) * solid.restingOn(value),
            {-1.5 * std::pow(1 - progress, 2.5), between(-0.14, 0.14) - 1.5 * toGo},
            1.5 * (1 - QEasingCurve(QEasingCurve::OutBounce).valueForProgress(std::min(1.0, 1.25 * done)))};
}

void paintDieShadow(const Canvas& canvas, const Solid& solid, const Pose& pose) {
    const QVector3D centre = centreOf(solid, pose);
    QPolygonF cast;
    for (const QVector3D& vertex : solid.vertices) {
        const QVector3D corner = centre + pose.turn * vertex;
        cast << projected(corner -
                          0.7F * corner.z() / towardsLight.z() * QVector3D(towardsLight.x(), towardsLight.y(), 0) -
                          QVector3D(0, 0, corner.z()));
    }
    const QPointF middle = cast.boundingRect().center();
    const QPainterPath shadow = worn(convexHull(cast), 0.25).translated(-middle);
    for (const double spread : {1.14, 1.05, 0.94})
        canvas.fill(QTransform::fromScale(spread, spread).map(shadow).translated(middle),
                    faded(ink, static_cast<float>(0.16 / (1 + pose.height))));
}

void paintDie(const Canvas& canvas, const Solid& solid, const Pose& pose, int marked) {
    const QVector3D centre = centreOf(solid, pose);
    QPolygonF outline;
    for (const QVector3D& vertex : solid.vertices)
        outline << projected(centre + pose.turn * vertex);
    const QPainterPath body = worn(convexHull(outline), 0.14);
    canvas.fill(body, mixed(boxwood, bone, 0.35F));
    for (const Face& face : solid.faces) {
        const QVector3D normal = pose.turn * face.normal;
        if (QVector3D::dotProduct(normal, towardsEye) < 0.03F)
            continue;
        const QPointF across = projected(pose.turn * face.across);
        const QPointF along = projected(pose.turn * face.along);
        canvas.at(projected(centre + pose.turn * face.centre), 0, [&] {
            canvas.painter().setTransform({across.x(), across.y(), along.x(), along.y(), 0, 0}, true);
            paintFace(canvas, face, QVector3D::dotProduct(normal, towardsLight), face.value == marked);
        });
    }
    canvas.line(body, ink, 0.04);
}

} // namespace alfonsine::art
