#pragma once

#include "table/heavens.h"
#include "table/scene.h"

namespace alfonsine {

struct ProspectRow {
    Q_GADGET
    ROLE(int, spaces)
    ROLE(int, gain)
    ROLE(QString, gainText)
    ROLE(QString, sign)
    ROLE(QPointF, place)
    ROLE(bool, choosable)
    ROLE(QString, description)
};

/// The escaques board during a game.
class EscaquesScene : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    PART(alfonsine::Heavens, heavens)
    /// What each of the seven values would win or lose for the player on turn.
    ROWS(ProspectRow, outlook)
    SHOWN(QString, meanGain)
    SHOWN(bool, choosing)

public:
    using Scene::Scene;

private:
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    void showOutlook(const InPlay<astronomy::Escaques>& play);
    std::optional<Heavens::Aspect> aspectOf(const Event& event) const;

    Heavens::Longitudes longitudes_ = {};
};

} // namespace alfonsine
