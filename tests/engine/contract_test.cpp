// What every game must do, under every option.
#include "support.h"

#include "engine/core/dice_stream.h"
#include "engine/record/file_format.h"

#include <numeric>

namespace alfonsine::test {
namespace {

class Contract : public testing::TestWithParam<std::string> {
protected:
    /// Shows `check` a few whole games of each variant, from the lot to the result.
    static void forEachGame(const std::function<void(const Playthrough&)>& check) {
        for (const alfonsine::Setup& setup : everyVariant(listingOf(GetParam()))) {
            for (const char* seed : {"one", "two", "three"}) {
                SCOPED_TRACE(nameOf(setup) + ", seed " + seed);
                Playthrough game(Record{"test", setup, {}, seed});
                playAtRandom(game, limits::actions);
                check(game);
            }
        }
    }
};

INSTANTIATE_TEST_SUITE_P(Games, Contract, testing::ValuesIn(gameIds()), testName);

TEST(Catalogue, HoldsThirtyThreeGames) {
    EXPECT_EQ(diceGames().size(), 14U);
    EXPECT_EQ(tablesGames().size(), 17U);
    EXPECT_EQ(astronomyGames().size(), 2U);
}

TEST_P(Contract, GamesEndAndThenRefuseEverything) {
    forEachGame([](const Playthrough& game) {
        ASSERT_TRUE(game.game().result());
        EXPECT_NE(game.game().result()->reason, Reason::None);
        EXPECT_EQ(game.game().turn().kind, Turn::Kind::Over);
        EXPECT_EQ(game.eventsOf(game.cursor() - 1).back().kind, Event::Kind::GameOver);
        for (const char* action : {"1", "end turn", "withdraw 1", "last round"})
            EXPECT_EQ(attempt(game.game(), action), Refusal::GameOver);
    });
}

TEST_P(Contract, WeightsAddUpAndEveryThrowIsAccepted) {
    forEachGame([](const Playthrough& game) {
        for (size_t at = 0; at < game.cursor(); at += 1 + game.cursor() / 12) {
            const Turn turn = game.gameAt(at).turn();
            if (turn.kind != Turn::Kind::Throw)
                continue;
            int ways = 0;
            for (const Chance& chance : chancesOf(turn.dice)) {
                ways += chance.weight;
                ASSERT_EQ(Game(game.gameAt(at)).apply(chance.dice), Refusal::None);
            }
            ASSERT_EQ(ways, std::lround(std::pow(turn.dice.faces, turn.dice.count)));
        }
    });
}

TEST_P(Contract, CountersChangeHandsOnlyAsTheEventsSay) {
    forEachGame([](const Playthrough& game) {
        for (size_t at = 0; at < game.cursor(); ++at) {
            if (game.gameAt(at).stage() != Game::Stage::Play)
                continue;
            std::vector<int> purses = pursesIn(game.gameAt(at));
            for (const Event& event : game.eventsOf(at)) {
                if (event.kind == Event::Kind::Paid) {
                    purses[event.who] -= event.amount;
                    purses[event.other] += event.amount;
                }
            }
            ASSERT_EQ(pursesIn(game.gameAt(at + 1)), purses);
        }
    });
}

TEST_P(Contract, IllegalActionsAreRefusedAndChangeNothing) {
    forEachGame([](const Playthrough& game) {
        DiceStream whims(game.cursor());
        for (size_t at = 0; at < game.cursor(); at += 1 + game.cursor() / 60) {
            const Game& now = game.gameAt(at);
            const Turn turn = now.turn();
            const auto choices = turn.kind == Turn::Kind::Choose ? now.choices() : std::vector<Action>();
            const auto any = [&](int count) { return whims.below(count + 4) - 2; };
            for (const Action& action : std::initializer_list<Action>{
                     Throw{whims.below(10)}, Throw{1, whims.below(10)}, Throw{1, 2, whims.below(10)},
                     Move{any(64), any(8)}, Move{any(24), any(6)}, EndTurn{}, Advance{any(7)}, Raise{any(30)},
                     AnswerRaise{true}, Withdraw{now.seats()}}) {
                const auto* dice = std::get_if<Throw>(&action);
                const bool legal = dice != nullptr ? turn.kind == Turn::Kind::Throw && dice->fits(turn.dice)
                                                   : std::ranges::count(choices, action) != 0;
                Game next = now;
                ASSERT_EQ(next.apply(action) == Refusal::None, legal) << toText(action) << " at " << at;
                ASSERT_TRUE(legal || next == now) << toText(action) << " at " << at;
            }
        }
    });
}

TEST_P(Contract, RecordsReplay) {
    forEachGame([](const Playthrough& game) {
        const auto loaded = std::get<Playthrough>(loadDocument(toJson(game.record())));
        EXPECT_TRUE(loaded.record() == game.record());
        EXPECT_TRUE(loaded.game() == game.game());
    });
}

TEST_P(Contract, AnybodyMayWithdrawAtAnyMomentAndNeverWins) {
    forEachGame([](const Playthrough& whole) {
        Playthrough game = whole;
        game.seek(whole.cursor() - 1 - whole.cursor() / 3);
        const Seat leaver = static_cast<Seat>(whole.cursor() % game.game().seats());
        if (game.game().stage() != Game::Stage::Play || !has(game.game().company().playing, game.game().sideOf(leaver)))
            return;
        ASSERT_EQ(game.act(Withdraw{leaver}), Refusal::None);
        playAtRandom(game, limits::actions);
        ASSERT_TRUE(game.game().result());
        EXPECT_FALSE(has(game.game().result()->winners, leaver));
    });
}

class TablesContract : public Contract {};

INSTANTIATE_TEST_SUITE_P(Games, TablesContract, testing::ValuesIn(gameIds([](const Listing& listing) {
                             return listing.family != Family::Dice && listing.id != "escaques";
                         })),
                         testName);

TEST_P(TablesContract, MenLeaveOnlyByBearingOffOrCapture) {
    forEachGame([](const Playthrough& game) {
        const auto menIn = [&](size_t at, Seat seat) {
            int men = 0;
            for (int place = tables::hand; place <= tables::mostPoints; ++place)
                men += game.gameAt(at).as<tables::Tables>()->state.position.menAt(game.gameAt(at).sideOf(seat), place);
            return men;
        };
        for (size_t at = 0; at < game.cursor(); ++at) {
            for (Seat seat = 0; game.gameAt(at).stage() == Game::Stage::Play && seat < game.game().seats(); ++seat) {
                const auto lost = std::ranges::count_if(game.eventsOf(at), [&](const Event& event) {
                    return (event.kind == Event::Kind::Moved && event.who == seat && event.to == tables::off) ||
                           (event.kind == Event::Kind::Captured && event.other == seat);
                });
                ASSERT_EQ(menIn(at + 1, seat), menIn(at, seat) - lost);
            }
        }
    });
}

} // namespace
} // namespace alfonsine::test
