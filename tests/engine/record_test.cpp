#include "support.h"

#include "engine/record/file_format.h"

#include <nlohmann/json.hpp>

namespace alfonsine::test {
namespace {

using Cause = BadInput::Cause;

std::string sample(const std::string& name) {
    return contentOf("tests/records/" + name + ".alfonsine");
}

std::optional<Cause> refusalOf(const std::string& file) {
    return causeOf([&] { loadDocument(file); });
}

std::string withField(const std::string& pointer, const nlohmann::json& value) {
    auto file = nlohmann::json::parse(sample("v1-tables"));
    file[nlohmann::json::json_pointer(pointer)] = value;
    return file.dump();
}

TEST(Version1, EverySampleOpensWhole) {
    for (const char* name : {"v1-tables", "v1-typed-dice", "v1-escaques", "v1-knockout"}) {
        const std::string again =
            std::visit([](const auto& document) { return toJson(document.record()); }, loadDocument(sample(name)));
        EXPECT_EQ(nlohmann::json::parse(again), nlohmann::json::parse(sample(name))) << name;
    }
}

TEST(Version1, TheSamplesMeanWhatTheyMeant) {
    const auto dice = std::get<Playthrough>(loadDocument(sample("v1-typed-dice")));
    EXPECT_EQ(pursesIn(dice.game()), (std::vector{29, 19}));
    EXPECT_EQ(dice.record().seats[0].name, "Inés");
    EXPECT_EQ(dice.record().seats[1].computer, Level::Adept);
    EXPECT_EQ(positionIn(std::get<Playthrough>(loadDocument(sample("v1-tables"))).game()),
              "1@10 1@11 5@12 3@17 5@19 / 5@6 1@7 2@8 5@13 1@18 1@20");
    EXPECT_EQ(pursesIn(std::get<Playthrough>(loadDocument(sample("v1-escaques"))).game()), (std::vector{27, -9, 18}));
    EXPECT_EQ(std::get<Knockout>(loadDocument(sample("v1-knockout"))).champion(), 3);
}

TEST(Undo, ThrowingAgainGivesTheSameDiceEvenAfterReopeningAndAnotherMove) {
    Playthrough game(Record{"test", setupOf("todas-tablas"), {}, "no fishing"});
    playAtRandom(game, 4);
    const Throw second = game.nextThrow();
    playAtRandom(game, 20);
    game.seek(1);
    auto reopened = std::get<Playthrough>(loadDocument(toJson(game.record())));
    EXPECT_EQ(reopened.record().actions.size(), 20U);
    while (reopened.game().turn().kind == Turn::Kind::Choose)
        reopened.act(reopened.game().choices().back());
    EXPECT_EQ(reopened.nextThrow(), second);
}

TEST(Undo, TypedDiceCanBeCorrected) {
    Playthrough game(Record{"test", setupOf("mayores")});
    game.act(Throw{6, 6, 6});
    game.seek(0);
    EXPECT_EQ(game.act(Throw{1, 6, 6}), Refusal::None);
    EXPECT_TRUE(game.record().actions == (std::vector<Action>{Throw{1, 6, 6}}));
}

TEST(BadRecords, EveryTruncationIsNamedAsOne) {
    const std::string whole = sample("v1-tables");
    for (size_t length = 0; length + 1 < whole.size(); ++length)
        ASSERT_EQ(refusalOf(whole.substr(0, length)), Cause::Truncated) << length;
}

TEST(BadRecords, ForeignAndNewerFilesAreToldApart) {
    EXPECT_EQ(refusalOf("%PDF-1.7"), Cause::NotJson);
    EXPECT_EQ(refusalOf("[1, 2]"), Cause::Foreign);
    EXPECT_EQ(refusalOf(withField("/format", "chess")), Cause::Foreign);
    EXPECT_EQ(refusalOf(withField("/version", 2)), Cause::NewerVersion);
}

TEST(BadRecords, AWrongFieldIsNamed) {
    EXPECT_EQ(refusalOf(withField("/game", "chess")), Cause::UnknownGame);
    EXPECT_EQ(refusalOf(withField("/options/doubles", "five")), Cause::BadOptionValue);
    EXPECT_EQ(refusalOf(withField("/id", "../elsewhere")), Cause::BadField);
    EXPECT_EQ(refusalOf(withField("/cursor", 9999)), Cause::BadField);
    EXPECT_EQ(refusalOf(withField("/actions/3", "castle")), Cause::BadActionText);
}

TEST(BadRecords, AnActionThatBreaksTheRulesIsNamedWithItsNumberAndTheRule) {
    try {
        loadDocument(withField("/actions/2", "end turn"));
        FAIL();
    } catch (const BadInput& problem) {
        EXPECT_EQ(problem.particulars(), (std::vector<std::string>{"end turn", "3"}));
        EXPECT_EQ(problem.refusal(), Refusal::DiceLeftToPlay);
    }
}

TEST(BadRecords, AThrowThatTheSeedDoesNotGiveIsRefused) {
    EXPECT_EQ(refusalOf(withField("/dice/seed", "another")), Cause::ForgedThrow);
}

TEST(BadRecords, EachLimitIsKept) {
    EXPECT_EQ(refusalOf(std::string(limits::fileBytes + 1, ' ')), Cause::TooLarge);
    EXPECT_EQ(refusalOf(std::string(100'000, '[')), Cause::Foreign);
    EXPECT_EQ(refusalOf(withField("/seats/0/name", std::string(limits::textBytes + 1, 'x'))), Cause::BadField);
    EXPECT_EQ(refusalOf(withField("/actions", std::vector<std::string>(limits::actions + 1, "end turn"))),
              Cause::TooManyActions);
}

} // namespace
} // namespace alfonsine::test
