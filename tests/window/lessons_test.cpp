#include "window/window_fixture.h"

#include "classroom/lesson.h"
#include "files/files.h"

#include <QDir>
#include <QJsonArray>

namespace alfonsine::test {
namespace {

std::vector<std::string> lessonIds() {
    std::vector<std::string> ids = gameIds();
    ids.insert(ids.end(), {"king", "wit-and-luck", "why-ten", "triga-to-azar", "backgammon", "cosmos"});
    return ids;
}

class EveryLesson : public InWindow, public testing::WithParamInterface<std::string> {
protected:
    void perform(const Action& action) {
        std::visit(
            Visitor{[&](Move move) { moveMan(move, By::Keys); },
                    [&](Advance advance) { type(QString::number(advance.spaces)); },
                    [&](Raise raise) { table().flow()->raise(raise.units); },
                    [&](AnswerRaise answer) { clickAtLeisure(answer.accept ? "Accept the raise" : "Refuse it"); },
                    [&](const auto&) { clickMain(); }},
            action);
        settle();
    }

    void checkClaims(const QJsonValue& claims) {
        if (claims["position"].isString()) {
            EXPECT_EQ(positionIn(game()), claims["position"].toString().toStdString());
        }
        if (!claims["winner"].isUndefined()) {
            EXPECT_EQ(game().result().value().soleWinner() + 1, claims["winner"].toInt());
        }
        for (Seat seat = 0; seat < claims["gain"].toArray().size(); ++seat)
            EXPECT_EQ(game().counters(seat) - playthrough().gameAt(0).counters(seat), claims["gain"][seat].toInt());
    }
};

INSTANTIATE_TEST_SUITE_P(Files, EveryLesson, testing::ValuesIn(lessonIds()), testName);

TEST_P(EveryLesson, RunsToItsEndOnTheRealBoardAndAgreesWithTheRules) {
    const Lesson lesson = loadLesson(QString::fromStdString(GetParam()));
    desk().go("Lesson", lesson.id);
    settle();
    for (int number = 0; number < lesson.steps.size(); ++number) {
        SCOPED_TRACE(number + 1);
        const Lesson::Step& step = lesson.steps[number];
        ASSERT_TRUE(says(step.text));
        if (!step.actions.empty()) {
            const Playthrough script(lesson.scriptUpTo(number));
            while (playthrough().cursor() < script.cursor()) {
                const size_t before = playthrough().cursor();
                perform(script.record().actions[before]);
                ASSERT_GT(playthrough().cursor(), before);
            }
            EXPECT_TRUE(game() == script.game());
            EXPECT_TRUE(says(step.then));
            checkClaims(step.source["expect"]);
        }
        for (const Lesson::Choice& choice : step.choices) {
            click(choice.text);
            EXPECT_TRUE(says(choice.reply));
        }
        click("next");
    }
    EXPECT_EQ(desk().page(), lesson.teacher.isEmpty() ? "Table" : "Classroom");
}

TEST_F(InWindow, ALearnerWhoStraysFromTheExampleIsSentBack) {
    desk().go("Lesson", "emperador");
    settle();
    clickMain();
    while (game().choices().front() != Action(EndTurn{}))
        moveMan(std::get<Move>(game().choices().back()), By::Clicks);
    clickMain();
    EXPECT_TRUE(textOf("outcome").contains("another way"));
    EXPECT_EQ(playthrough().cursor(), 1U);
}

TEST_F(InWindow, AGameOpenedFromALessonIsNotTakenForAStrayMove) {
    Playthrough saved(Record{"saved", setupOf("emperador"), {}, "saved"});
    playAtRandom(saved);
    const QString path = QDir::home().filePath("saved");
    files::write(path, QByteArray::fromStdString(toJson(saved.record())));
    desk().go("Lesson", "emperador");
    settle();
    desk().openPath(path);
    settle();
    EXPECT_EQ(playthrough().cursor(), saved.cursor());
}

TEST_F(InWindow, ATeacherPacesALessonAndResumesItAfterTheBell) {
    click("The classroom");
    click("For the teacher…: The king and his book");
    EXPECT_FALSE(says("Answers"));
    click("Show it");
    EXPECT_TRUE(says("For parents"));
    click("Close");
    click("Open: The king and his book");
    press(Qt::Key_PageDown);
    click("Show of hands");
    tabTo("Hands for: Latin");
    press(Qt::Key_Up);
    EXPECT_EQ(get("Hands for: Latin").property("value").toInt(), 1);
    click("Reveal");
    EXPECT_TRUE(says(loadLesson("king").steps[1].choices[1].reply));
    click("Back to the classroom");
    click("Open: The king and his book");
    EXPECT_TRUE(says("Step 2 of"));
}

} // namespace
} // namespace alfonsine::test
