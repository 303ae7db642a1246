#include "items/dice_item.h"

#include "art/die.h"

namespace alfonsine {

DiceView::DiceView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &DiceView::changed, this, [this] { update(); });
}

void DiceView::turnOver(double across, double down) {
    const QVector3D upTheScreen(0, 0.84F, 0.54F);
    handling_ = QQuaternion::fromAxisAndAngle(upTheScreen, static_cast<float>(across)) *
                QQuaternion::fromAxisAndAngle(1, 0, 0, static_cast<float>(down)) * handling_;
    update();
}

void DiceView::paint(QPainter* painter) {
    const art::Canvas canvas(*painter, art::Finish::Painted);
    const art::Solid& solid = art::solidWith(faces_);
    const bool captioned = faces_ != 6 && captions_.alpha() != 0;
    const auto count = static_cast<double>(pips_.size());
    constexpr double pitch = 2.1;
    const double radius = std::min(width() / (pitch * count + 0.2), height() / (captioned ? 2.9 : 2.45));
    painter->translate(width() / 2, height() / 2 + (captioned ? -0.05 : 0.28) * radius);
    painter->scale(radius, radius);

    for (const bool shadows : {true, false}) {
        for (int index = 0; index < pips_.size(); ++index) {
            const int value = std::clamp(pips_[index], 1, faces_);
            const double progress = (kept_ >> index & 1) != 0 ? 1 : progress_;
            art::Pose pose = art::tumble(solid, value, progress, static_cast<unsigned>(4 * whim_ + index));
            pose.turn = handling_ * pose.turn;
            const bool marked = faces_ != 6 && progress >= 1 && handling_.isIdentity();
            canvas.at({pitch * (index - (count - 1) / 2), 0}, 0, [&] {
                painter->setOpacity((spent_ >> index & 1) != 0 ? 0.3 : std::min(1.0, 6 * progress));
                if (shadows)
                    paintDieShadow(canvas, solid, pose);
                else
                    paintDie(canvas, solid, pose, marked ? value : 0);
                if (!shadows && marked && captioned)
                    canvas.label(QString::number(value), {0, 1.08}, 0.8, captions_);
            });
        }
    }
}

} // namespace alfonsine
