#include "table/tray.h"

namespace alfonsine {

QList<int> pipsOf(const Throw& dice) {
    return {dice.begin(), dice.end()};
}

void Tray::present(const Event& event, int duration) {
    if (event.kind != Event::Kind::Threw)
        return;
    lay(session().shownCursor());
    emit cast(duration);
    emit changed();
}

void Tray::lay(size_t action) {
    const Game& before = session().playthrough().gameAt(action);
    const Throw dice = std::get<Throw>(session().record().actions[action]);
    const auto* play = before.stage() == Game::Stage::Play ? before.as<tables::Tables>() : nullptr;
    const auto* match = before.as<dice::Match>();
    pips_ = pipsOf(play != nullptr ? play->rules->diceToPlay(dice) : dice);
    kept_ = static_cast<int>(~firstBits(dice.size()) & firstBits(Throw::capacity));
    if (match != nullptr && match->state.hand.kept != 0) {
        pips_.insert(0, 2, match->state.hand.kept);
        kept_ = 0b11;
    }
    faces_ = before.turn().dice.faces;
    whim_ = static_cast<int>(action);
    spent_ = 0;
    thrown_ = true;
    description_ = tr("The dice show %1").arg(QString::fromStdString(toText(dice)));
}

void Tray::show(bool /*jumped*/) {
    const auto& actions = session().record().actions;
    size_t last = session().shownCursor();
    while (last > 0 && !std::holds_alternative<Throw>(actions[last - 1]))
        --last;
    if (last == 0) {
        faces_ = shown().turn().dice.faces;
        pips_ = QList<int>(shown().turn().dice.count, faces_);
        thrown_ = false;
        spent_ = kept_ = 0;
        description_ = tr("No dice have been thrown yet");
        emit changed();
        return;
    }
    lay(last - 1);
    const auto* play = shown().as<tables::Tables>();
    if (play != nullptr && session().playthrough().gameAt(last - 1).stage() == Game::Stage::Play && !shown().result()) {
        Throw unplayed = play->state.unplayed;
        for (auto index = pips_.size(); index-- > 0; unplayed = unplayed.without(pips_[index]))
            spent_ |= unplayed.contains(pips_[index]) ? 0 : 1 << index;
    }
    emit changed();
}

} // namespace alfonsine
