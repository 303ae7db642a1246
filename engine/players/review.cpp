#include "engine/players/review.h"

#include <algorithm>

namespace alfonsine {
namespace {

/// What a whole review may spend, so that a long game takes little longer than a short one.
constexpr std::int64_t effortInAll = 3'000'000;
/// A choice that seems to lose less than this at a glance is not looked at again.
constexpr double suspect = 0.01;

/// Where the choice that begins at `from` is settled, or `from` if it never is.
size_t endOfChoice(const std::vector<Action>& actions, size_t from) {
    size_t last = from;
    while (last < actions.size() && std::holds_alternative<Move>(actions[last]))
        ++last;
    const bool settled = last < actions.size() && !std::holds_alternative<Withdraw>(actions[last]) &&
                         !std::holds_alternative<LastRound>(actions[last]);
    return settled ? last + 1 : from;
}

/// Moves a slip's loss from its seat to the others, by their shares of what is left.
void chargeToWit(Review& review, const Review::Slip& slip, const std::vector<double>& chances) {
    const auto others = static_cast<double>(chances.size() - 1);
    const double rest = 1 - chances[slip.seat];
    for (Seat seat = 0; seat < std::ssize(chances); ++seat)
        review.wit[seat] +=
            seat == slip.seat ? -slip.loss : slip.loss * (rest > 1e-6 ? chances[seat] / rest : 1 / others);
}

} // namespace

Review review(const Playthrough& game, const learning::Network* network, const std::function<bool()>& wanted) {
    const std::vector<Action>& actions = game.record().actions;
    const std::int64_t effort = std::min<std::int64_t>(20'000, effortInAll / (std::ssize(actions) + 1));
    Player player(game.gameAt(0), network);
    Review review;
    for (size_t at = 0; at <= actions.size() && wanted(); ++at) {
        const Game& now = game.gameAt(at);
        const Turn turn = now.turn();
        const bool midPlay = at > 0 && std::holds_alternative<Move>(actions[at - 1]);
        if (turn.kind != Turn::Kind::Choose && (now.stage() == Game::Stage::Play || at == 0))
            review.moments.push_back({at, player.chances(now, effort)});
        const size_t to = turn.kind == Turn::Kind::Choose && !midPlay ? endOfChoice(actions, at) : at;
        if (to == at || player.isForced(now))
            continue;
        const bool tables = now.as<tables::Tables>() != nullptr;
        auto judged = player.lossBy(now, game.gameAt(to), tables ? 0 : effort);
        if (tables && judged.first > suspect)
            judged = player.lossBy(now, game.gameAt(to), effort);
        if (judged.first > 0)
            review.slips.push_back({at, to, turn.who, judged.first, judged.second});
    }
    if (review.moments.empty())
        return review;
    review.wit.resize(game.game().seats());
    for (const Review::Slip& slip : review.slips) {
        const auto next = std::ranges::lower_bound(review.moments, slip.to, {}, &Review::Moment::cursor);
        chargeToWit(review, slip, (next == review.moments.end() ? review.moments.back() : *next).chances);
    }
    for (Seat seat = 0; seat < game.game().seats(); ++seat)
        review.luck.push_back(review.moments.back().chances[seat] - review.moments.front().chances[seat] -
                              review.wit[seat]);
    std::ranges::stable_sort(review.slips, std::greater(), &Review::Slip::loss);
    return review;
}

} // namespace alfonsine
