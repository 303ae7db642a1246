#include "table/review_scene.h"

#include "art/pieces.h"
#include "files/networks.h"
#include "text/advice.h"
#include "text/names.h"

namespace alfonsine {
namespace {

constexpr size_t mostSlips = 5;
/// A smaller loss than this is within the error of judging it.
constexpr double leastSlip = 0.01;

QString signedPercentage(double share) {
    return (share < -0.0005 ? "−" : "+") + text::percentage(std::abs(share));
}

} // namespace

void ReviewScene::start() {
    close();
    open_ = working_ = true;
    emit changed();
    worker_.start(
        [game = session().playthrough()](const Worker::Line& line) {
            return review(game, files::networkOf(game.game().listing()), [&] { return line.wanted(); });
        },
        [this](const Review& review) {
            review_ = review;
            working_ = false;
            describe();
            show(false);
        });
}

void ReviewScene::close() {
    worker_.drop();
    review_ = {};
    sought_.reset();
    curves_.set({});
    slips_.set({});
    open_ = working_ = false;
    summary_.clear();
    emit changed();
}

void ReviewScene::present(const Event& /*event*/, int /*duration*/) {
    if (open_)
        close();
}

void ReviewScene::show(bool /*jumped*/) {
    const auto& moments = review_.moments;
    const auto passed =
        std::ranges::upper_bound(moments, session().shownCursor(), {}, &Review::Moment::cursor) - moments.begin();
    along_ = moments.size() < 2 ? 0 : static_cast<double>(passed - 1) / static_cast<double>(moments.size() - 1);
    if (sought_ && sought_->from == session().shownCursor()) {
        emit adviceFound({sought_->better});
        sought_.reset();
    }
    emit changed();
}

void ReviewScene::goAlong(double along) {
    if (!review_.moments.empty())
        emit cursorWanted(static_cast<int>(
            review_.moments[std::lround(std::clamp(along, 0.0, 1.0) * static_cast<double>(review_.moments.size() - 1))]
                .cursor));
}

void ReviewScene::goToSlip(int row) {
    sought_ = review_.slips.at(row);
    emit cursorWanted(static_cast<int>(sought_->from));
}

void ReviewScene::describe() {
    const Playthrough& game = session().playthrough();
    const Game& last = game.gameAt(game.record().actions.size());
    const text::Narrator narrator = session().narratorAt(game.record().actions.size());
    caption_ = last.isSuddenDeath() ? tr("Each player’s chance of the hand in play.")
                                    : tr("Each player’s chance of winning, with a draw as a share.");
    QList<CurveRow> curves;
    for (Seat seat = 0; seat < last.seats(); ++seat) {
        const QString livery =
            last.sideOf(seat) == nobody ? art::seatLivery(seat) : art::liveryOf(last.listing(), last.sideOf(seat));
        CurveRow curve = {narrator.title(seat),
                          "man/" + livery,
                          art::colourOf(livery),
                          {},
                          signedPercentage(review_.wit[seat]),
                          signedPercentage(review_.luck[seat])};
        for (const Review::Moment& moment : review_.moments)
            curve.values << moment.chances[seat];
        curves << curve;
    }
    curves_.set(curves);

    QList<SlipRow> slips;
    for (size_t index = 0; index < std::min(mostSlips, review_.slips.size()) && review_.slips[index].loss >= leastSlip;
         ++index) {
        const Review::Slip& slip = review_.slips[index];
        const auto first = game.record().actions.begin();
        const std::vector<Action> made(first + static_cast<std::ptrdiff_t>(slip.from),
                                       first + static_cast<std::ptrdiff_t>(slip.to));
        slips << SlipRow{tr("%1 lost %2 by playing %3. Better was %4.")
                             .arg(narrator.title(slip.seat), text::percentage(slip.loss),
                                  text::describePlay(game.gameAt(slip.from), made),
                                  text::describePlay(game.gameAt(slip.from), slip.better.actions))};
    }
    slips_.set(slips);

    const auto& chances = review_.moments.back().chances;
    const auto leader = static_cast<Seat>(std::ranges::max_element(chances) - chances.begin());
    const double wit = std::max(0.0, review_.wit[leader]);
    const double luck = std::max(0.0, review_.luck[leader]);
    if (wit + luck > 1e-6)
        summary_ = tr("Of what put %1 ahead, %2 was wit and %3 was luck.")
                       .arg(narrator.title(leader), text::percentage(wit / (wit + luck)),
                            text::percentage(luck / (wit + luck)));
}

} // namespace alfonsine
