#pragma once

#include "engine/players/player.h"
#include "models/worker.h"
#include "table/scene.h"

namespace alfonsine {

struct HintRow {
    Q_GADGET
    ROLE(QString, play)
    ROLE(QString, chance)
    ROLE(QString, reason)
    ROLE(bool, shown)
};

/// Gives hints when asked and, if it is turned on, a warning before a poor play is confirmed.
class Tutor : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    ROWS(HintRow, hints)
    SHOWN(bool, canHint)
    SHOWN(QString, warning)

public:
    using Scene::Scene;

    Q_INVOKABLE void hint();
    Q_INVOKABLE void showHint(int row);
    Q_INVOKABLE void playHint(int row);
    /// Answers a warning.
    Q_INVOKABLE void heed(bool takeBack);

    /// Lets an action that would settle a choice go ahead, unless it deserves a warning.
    void vet(const Action& settling);
    /// Shows advice that was found elsewhere.
    void offer(const std::vector<Advice>& advice);
    /// Drops its advice, and whatever it was about to say or approve.
    void forget();

signals:
    void adviceShown(const std::vector<alfonsine::Action>& actions);
    void approved(const alfonsine::Action& action);

private:
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;

    std::vector<Advice> advice_;
    std::optional<std::pair<Action, Advice>> doubted_;
    size_t advisedAt_ = 0;
    Worker worker_;
};

} // namespace alfonsine
