#include "engine/tables/position_text.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

#include <algorithm>

namespace alfonsine::tables {
namespace {

using Cause = BadInput::Cause;
using std::to_string;

void placeGroup(Position& position, Side side, std::string_view group, const Description& game, int mostMen) {
    const std::string lower = lowerCase(group);
    const auto parts = split(lower, "@");
    const bool inHand = parts.back() == "hand";
    const int men = toInt(parts.front()).value_or(0);
    const int place = inHand ? hand : toInt(parts.back()).value_or(-1);
    const std::string seat = to_string(side + 1);
    if (parts.size() != 2 || men < 1 || place < 0)
        throw BadInput(Cause::BadPositionText, {std::string(group)});
    if (inHand && !game.hasHand())
        throw BadInput(Cause::NoHand);
    if (!inHand && std::ranges::count(game.routes[side], place) == 0)
        throw BadInput(Cause::OffRoute, {seat, to_string(place)});
    if (position.menAt(side, place) != 0)
        throw BadInput(Cause::RepeatedPoint, {seat, std::string(parts.back())});
    if (!inHand && position.count(place) != 0)
        throw BadInput(Cause::SharedPoint, {to_string(place)});
    if (men > mostMen - position.menOf(side))
        throw BadInput(Cause::TooManyMen, {seat, to_string(mostMen)});
    position.add(side, place, men);
}

} // namespace

std::string toText(const Position& position, int sides) {
    std::vector<std::string> seats;
    for (Side side = 0; side < sides; ++side) {
        std::vector<std::string> groups;
        for (int place = hand; place <= mostPoints; ++place)
            if (const int men = position.menAt(side, place); men != 0)
                groups.push_back(to_string(men) + '@' + (place == hand ? "hand" : to_string(place)));
        seats.push_back(groups.empty() ? "-" : join(groups, " "));
    }
    return join(seats, " / ");
}

Position parsePosition(std::string_view text, const Description& game, const Position* fullSet) {
    constexpr int mostOnAPoint = 31;
    const auto seats = split(text, "/");
    if (std::ssize(seats) != game.sides())
        throw BadInput(Cause::WrongSideCount, {to_string(seats.size()), to_string(game.sides())});
    Position position;
    for (Side side = 0; side < game.sides(); ++side) {
        const auto groups = words(seats[side]);
        if (groups.empty())
            throw BadInput(Cause::BadPositionText, {""});
        if (groups.size() == 1 && groups[0] == "-")
            continue;
        for (const auto group : groups)
            placeGroup(position, side, group, game, fullSet != nullptr ? fullSet->menOf(side) : mostOnAPoint);
    }
    return position;
}

} // namespace alfonsine::tables
