#include "engine/core/action.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

namespace alfonsine {

std::string toText(const Action& action) {
    using std::to_string;
    using Text = std::string;
    return std::visit(Visitor{
                          [](const Throw& dice) { return "throw " + toText(dice); },
                          [](Move move) {
                              return "move " + (move.from == 0 ? "hand" : to_string(move.from)) + " by " +
                                     to_string(move.die);
                          },
                          [](EndTurn) { return Text("end turn"); },
                          [](Advance advance) { return "advance " + to_string(advance.spaces); },
                          [](Raise raise) { return "raise " + to_string(raise.units); },
                          [](AnswerRaise answer) { return Text(answer.accept ? "accept" : "refuse"); },
                          [](Withdraw withdraw) { return "withdraw " + to_string(withdraw.who + 1); },
                          [](LastRound) { return Text("last round"); },
                      },
                      action);
}

std::optional<Action> parseAction(std::string_view text) {
    const auto parts = split(text, " ");
    if (parts.size() == 2 && parts[0] == "throw") {
        try {
            return parseThrow(parts[1]);
        } catch (const BadInput&) {
            return std::nullopt;
        }
    }
    const auto number = [&](size_t index) {
        return index < parts.size() ? std::max(0, toInt(parts[index]).value_or(0)) : 0;
    };
    // Reading by trial keeps the spelling of each action in one place.
    for (const Action& candidate :
         std::initializer_list<Action>{Move{number(1), number(3)}, EndTurn{}, Advance{number(1)}, Raise{number(1)},
                                       AnswerRaise{true}, AnswerRaise{false}, Withdraw{number(1) - 1}, LastRound{}})
        if (toText(candidate) == text)
            return candidate;
    return std::nullopt;
}

} // namespace alfonsine
