#include "app/support.h"

#include "text/book.h"
#include "text/names.h"
#include "text/narrator.h"

#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace alfonsine::test {
namespace {

TEST(Pages, EveryGameHasOneWithItsFolioAndWordsForEveryOption) {
    for (const Listing& listing : catalogue()) {
        SCOPED_TRACE(listing.id);
        const text::Page page = text::pageOf(listing.id);
        EXPECT_TRUE(page.folio.contains(QRegularExpression(R"(^\d\d[rv])")));
        EXPECT_GE(page.rules.size(), 3);
        for (const text::Rule& rule : page.rules)
            EXPECT_TRUE(rule.when.isEmpty() || text::conditionLabel(page.id, rule.when) != rule.when);
        for (const OptionSpec& spec : listing.options) {
            const text::OptionWording wording = text::optionWording(page.id, QString::fromStdString(spec.name));
            EXPECT_FALSE(wording.label.isEmpty());
            EXPECT_EQ(wording.values.size(), spec.range ? 0 : std::ssize(spec.values));
        }
    }
}

TEST(Pages, NoRetoldRuleIsMarkedAsTheBooks) {
    for (const text::Page& page : text::allPages())
        for (const text::Rule& rule : page.rules)
            EXPECT_FALSE(rule.when == "reading=retold" && rule.source == text::Source::Book) << rule.text.toStdString();
}

TEST(Pages, EveryDiceGameHasAWorkedExampleThatIsOneWholeHand) {
    for (const text::Page& page : text::dicePages()) {
        EXPECT_FALSE(page.examples.isEmpty());
        for (const text::Example& example : page.examples) {
            Game hand = startOf((page.id + ' ' + example.when).toStdString());
            play(hand, QString(example.throws).replace(' ', ',').toStdString());
            EXPECT_TRUE(hand.result()) << page.id.toStdString();
        }
    }
}

TEST(Narration, EveryActionThatDoesAnythingIsToldInWholeSentences) {
    for (const Listing& listing : catalogue()) {
        for (const alfonsine::Setup& setup : everyVariant(listing)) {
            Playthrough game(Record{"test", setup, {}, "words"});
            playAtRandom(game, 1500);
            const QStringList names = text::seatNames(game.record());
            for (size_t at = 0; at < game.cursor(); ++at) {
                const QString told = text::Narrator(game.gameAt(at + 1), names).tell(game.eventsOf(at));
                ASSERT_EQ(told.isEmpty(), game.eventsOf(at).empty()) << nameOf(setup);
                ASSERT_TRUE(told.isEmpty() ||
                            ((told.endsWith('.') || told.endsWith('!')) && !told.contains('%') && !told.contains("  ")))
                    << told.toStdString();
            }
        }
    }
}

TEST(Narration, GivesTheReasonForAPayment) {
    Game game = positionOf("escaques", "1@84 / 1@7 / 1@6 / 1@5 / 1@10 / 1@3 / 1@2");
    const auto events = play(game, "1");
    EXPECT_EQ(text::Narrator(game, {"Ana", "", "", "", "Bea"}).tell(events),
              "Ana throws 1. Saturn (Ana) moves 1 and enters Aries. Square to Venus (Bea), it pays 3.");
}

int wordsWithoutSpanish(const QJsonValue& value) {
    int missing = value["en"].isString() && value["es"].toString().isEmpty() ? 1 : 0;
    for (const auto& part : value.toObject())
        missing += wordsWithoutSpanish(part);
    for (const auto& part : value.toArray())
        missing += wordsWithoutSpanish(part);
    return missing;
}

TEST(Spanish, EveryLessonAndGuideHasIt) {
    int files = 0;
    for (QDirIterator file(ALFONSINE_SOURCE "/assets", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext(); ++files) {
        const QString path = file.next();
        EXPECT_EQ(wordsWithoutSpanish(QJsonDocument::fromJson(bytesOf(path)).object()), 0) << path.toStdString();
    }
    EXPECT_EQ(files, 39);
}

} // namespace
} // namespace alfonsine::test
