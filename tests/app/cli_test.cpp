#include "app/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace alfonsine::test {
namespace {

struct Answer {
    int status = 0;
    QByteArray out;
    QString error;
};

Answer run(const QStringList& arguments, const QString& program = "alfonsine-cli") {
    QProcess process;
    process.start(builtProgram(program), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QJsonDocument ask(const QStringList& arguments) {
    const Answer answer = run(arguments + QStringList{"--json"});
    EXPECT_EQ(answer.status, 0) << answer.error.toStdString();
    return QJsonDocument::fromJson(answer.out);
}

void forEachCase(const std::string& file, qsizetype count, const std::function<void(const QJsonDocument&)>& check) {
    const auto lines = QByteArray::fromStdString(contentOf("tests/cases/" + file)).trimmed().split('\n');
    EXPECT_EQ(lines.size(), count);
    for (const QByteArray& line : lines) {
        SCOPED_TRACE(line.left(300).toStdString());
        check(QJsonDocument::fromJson(line));
    }
}

QStringList about(const QString& command, const QJsonDocument& known) {
    QStringList arguments = {command, known["game"].toString()};
    for (const QString& name : known["options"].toObject().keys())
        arguments << "--option" << name + '=' + known["options"][name].toString();
    return arguments;
}

QStringList sorted(const QJsonValue& list) {
    QStringList texts = list.toVariant().toStringList();
    texts.sort();
    return texts;
}

TEST(Cases, Odds) {
    forEachCase("odds.jsonl", 20, [](const QJsonDocument& known) {
        const QJsonDocument odds = ask(about("odds", known));
        EXPECT_NEAR(odds["win"][0].toDouble(), known["lead_wins"].toDouble(), 1e-10);
        EXPECT_NEAR(odds["draw"].toDouble(), known["draw"].toDouble(), 1e-10);
        EXPECT_NEAR(odds["gain"][0].toDouble(), known["lead_gain"].toDouble(), 1e-10);
        EXPECT_TRUE(known["lead_wins_exact"].isNull() || odds["exact"]["win"][0] == known["lead_wins_exact"]);
    });
}

TEST(Cases, Play) {
    forEachCase("play.jsonl", 288, [](const QJsonDocument& known) {
        const QJsonDocument played = ask(about("play", known) << "--throws" << known["throws"].toString());
        for (const char* field : {"over", "winner", "gain"})
            EXPECT_TRUE(known[field].isUndefined() || played[field] == known[field]) << field;
    });
}

TEST(Cases, Moves) {
    forEachCase("moves.jsonl", 192, [](const QJsonDocument& known) {
        const QJsonDocument listed = ask(about("moves", known) << "--position" << known["position"].toString()
                                                               << "--seat" << QString::number(known["seat"].toInt())
                                                               << "--throw" << known["throw"].toString());
        EXPECT_EQ(sorted(listed["positions"]), sorted(known["positions"]));
    });
}

TEST(Cases, Sky) {
    forEachCase("sky.jsonl", 6, [](const QJsonDocument& known) {
        const QJsonDocument sky = ask({"sky", "--date", known["date"].toString()});
        for (const QString& planet : known["longitude"].toObject().keys())
            EXPECT_NEAR(
                std::remainder(sky["longitude"][planet].toDouble() - known["longitude"][planet].toDouble(), 360), 0,
                planet == "moon" ? 1 : 0.2);
    });
    EXPECT_EQ(ask({"sky", "--date", "1252-06-01"})["sign"]["saturn"].toString(), "sagittarius");
}

TEST(CommandLine, GamesListsSeatsAndOptions) {
    const QJsonDocument games = ask({"games"});
    EXPECT_EQ(games.array().size(), 33);
    EXPECT_EQ(games[5]["name"].toString(), "Azar");
    EXPECT_EQ(games[5]["options"]["reading"]["default"].toString(), "retold");
    EXPECT_EQ(games[32]["seats"][1].toInt(), 7);
}

TEST(CommandLine, ASimulatedGameIsSavedFinishedAndReplays) {
    for (const char* game : {"azar", "el-mundo", "escaques", "astronomical-tables"}) {
        const QJsonDocument tally =
            ask({"simulate", game, "--games", "1", "--seed", "x", "--save", scratch("first.json")});
        const QJsonDocument replayed = ask({"replay", scratch("first.json")});
        EXPECT_EQ(replayed["game"].toString(), game);
        EXPECT_TRUE(replayed["over"].toBool());
        EXPECT_EQ(
            (replayed["winner"].isNull() ? tally["draws"] : tally["wins"][replayed["winner"].toInt() - 1]).toInt(), 1);
    }
}

TEST(CommandLine, InWholeMatchesTheMasterOutraisesTheAdept) {
    const auto tallyOf = [](const char* players) {
        return ask({"simulate", "guirguiesca", "--matches", "--games", "20000", "--seed", "x", "--players", players});
    };
    EXPECT_GT(tallyOf("adept,master")["mean_throws"].toDouble(), 5);
    EXPECT_GT(tallyOf("adept,master")["wins"][1].toInt(), tallyOf("master,adept")["wins"][1].toInt());
}

TEST(CommandLine, HintGivesOneOfTheMovesAtEveryLevel) {
    const QStringList turn = {"emperador", "--position", "13@1 1@5 1@9 / 1@12 14@24", "--seat", "2",
                              "--throw",   "6-4-3"};
    for (const char* level : {"novice", "adept", "master"}) {
        const QJsonDocument hint = ask(QStringList{"hint", "--level", level} + turn);
        EXPECT_TRUE(ask(QStringList{"moves"} + turn)["positions"].toArray().contains(hint["position"]));
        EXPECT_NEAR(hint["win"].toDouble(-1), 0.5, 0.49);
    }
}

TEST(CommandLine, JsonIsTheSameUnderALocaleWithDecimalCommas) {
    const QByteArray plain = run({"odds", "triga", "--json"}).out;
    qputenv("LC_ALL", "es_ES.UTF-8");
    EXPECT_TRUE(plain.contains("0.55"));
    EXPECT_EQ(run({"odds", "triga", "--json"}).out, plain);
}

TEST(CommandLine, BadInputGetsStatusTwoAndOneLineThatNamesTheCause) {
    const QList<std::pair<QStringList, QString>> mistakes = {
        {{}, "games, odds, play"},
        {{"odds", "chess"}, "no game “chess”"},
        {{"odds", "emperador"}, "dice games"},
        {{"odds", "azar", "--option", "reading=old"}, "retold, manuscript"},
        {{"odds", "azar", "--seats", "3"}, "2 seats"},
        {{"play", "azar", "--throws", "7-1-1"}, "wrong dice"},
        {{"play", "azar", "--throws", "1-1-1 1-1-1"}, "after the end"},
        {{"play", "emperador", "--throws", "1-1-1"}, "needs choices"},
        {{"moves", "fallas", "--position", "1@5 / 1@5", "--seat", "1", "--throw", "1-2-3"}, "shared"},
        {{"moves", "fallas", "--position", "1@5 / 1@6", "--seat", "3", "--throw", "1-2-3"}, "--seat"},
        {{"simulate", "azar", "--games", "0"}, "--games"},
        {{"simulate", "azar", "--games", "1", "--players", "master,genius"}, "novice"},
        {{"replay", scratch("missing")}, "could not be read"},
        {{"replay", scratchFile("cut", R"({"format": "alfo)")}, "cut short"},
        {{"sky", "--date", "1582-10-10"}, "never was"},
        {{"roster", scratchFile("empty", "")}, "no names"}};
    for (const auto& mistake : mistakes) {
        const Answer answer = run(mistake.first);
        EXPECT_EQ(answer.status, 2);
        EXPECT_TRUE(answer.out.isEmpty());
        EXPECT_EQ(answer.error.count('\n'), 1);
        EXPECT_TRUE(answer.error.contains(mistake.second)) << answer.error.toStdString();
    }
}

TEST(CommandLine, TheWindowRefusesBadArgumentsBeforeItOpens) {
    for (const QStringList& arguments : QList<QStringList>{
             {"--game", "chess"}, {"--game", "azar", "--seats", "9"}, {"--lesson", "x"}, {"--lang", "fr"}}) {
        const Answer answer = run(arguments, "alfonsine");
        EXPECT_EQ(answer.status, 2);
        EXPECT_TRUE(answer.error.contains(arguments.last())) << answer.error.toStdString();
    }
}

} // namespace
} // namespace alfonsine::test
