#include "table/tutor.h"

#include "desk/preferences.h"
#include "files/networks.h"
#include "text/advice.h"
#include "text/names.h"

namespace alfonsine {
namespace {

constexpr size_t mostHints = 3;
/// The loss of winning chance that earns a warning.
constexpr double blunder = 0.04;

} // namespace

void Tutor::present(const Event& /*event*/, int /*duration*/) {
    forget();
}

void Tutor::show(bool jumped) {
    if (jumped || advisedAt_ != session().shownCursor())
        forget();
    const std::vector<Action> choices = awaitsChoice() ? shown().choices() : std::vector<Action>();
    const auto* play = shown().as<tables::Tables>();
    canHint_ = !choices.empty() && choices.front() != Action(EndTurn{}) &&
               (play == nullptr || play->rules->description().hasChoices());
    emit changed();
}

void Tutor::forget() {
    worker_.drop();
    advice_.clear();
    doubted_.reset();
    warning_.clear();
    hints_.set({});
    canHint_ = false;
    emit changed();
}

void Tutor::hint() {
    if (!canHint_)
        return;
    advisedAt_ = session().shownCursor();
    worker_.start(
        [game = shown()](const Worker::Line&) { return Player(game, files::networkOf(game.listing())).advise(game); },
        [this](const std::vector<Advice>& advice) { offer(advice); });
}

void Tutor::offer(const std::vector<Advice>& advice) {
    advisedAt_ = session().shownCursor();
    advice_.assign(advice.begin(), advice.begin() + static_cast<std::ptrdiff_t>(std::min(advice.size(), mostHints)));
    showHint(0);
    emit changed();
}

void Tutor::showHint(int row) {
    QList<HintRow> rows;
    for (const Advice& advice : advice_)
        rows << HintRow{text::describePlay(shown(), advice.actions), text::percentage(advice.chance),
                        text::reasonsFor(shown(), advice.actions), rows.size() == row};
    hints_.set(rows);
    emit adviceShown(advice_.at(row).actions);
}

void Tutor::playHint(int row) {
    const std::vector<Action> actions = advice_.at(row).actions;
    for (const Action& action : actions)
        if (action != Action(EndTurn{}))
            emit approved(action);
}

void Tutor::vet(const Action& settling) {
    Game after = session().game();
    if (!Preferences::instance().tutor || after.apply(settling) != Refusal::None) {
        emit approved(settling);
        return;
    }
    advisedAt_ = session().shownCursor();
    const Game before =
        session().playthrough().gameAt(startOfChoice(session().record().actions, session().record().cursor));
    worker_.start(
        [before, after](const Worker::Line&) {
            return Player(before, files::networkOf(before.listing())).lossBy(before, after);
        },
        [this, before, settling](const std::pair<double, Advice>& judged) {
            if (judged.first < blunder) {
                emit approved(settling);
                return;
            }
            doubted_ = {settling, judged.second};
            warning_ =
                tr("That leaves you a chance of %1. A better play, %2, would leave you %3.")
                    .arg(text::percentage(judged.second.chance - judged.first),
                         text::describePlay(before, judged.second.actions), text::percentage(judged.second.chance));
            emit changed();
        });
}

void Tutor::heed(bool takeBack) {
    const auto doubted = std::exchange(doubted_, std::nullopt);
    if (!doubted)
        return;
    warning_.clear();
    emit changed();
    if (!takeBack) {
        emit approved(doubted->first);
        return;
    }
    session().seek(startOfChoice(session().record().actions, session().record().cursor));
    offer({doubted->second});
}

} // namespace alfonsine
