#include "app/support.h"

#include "engine/core/dice_stream.h"
#include "engine/record/file_format.h"
#include "files/files.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace alfonsine::test {
namespace {

// ALFONSINE_KILLS, if set, is the number of kills.
TEST(Killing, TheProgramAtRandomMomentsLosesAndDamagesNoGame) {
    QSettings().setValue("preferences/speed", 3);
    QSettings().setValue("preferences/muted", true);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    folder.mkpath(".");
    const QString autosave = folder.filePath("killed.alfonsine");
    Playthrough saved(Record{"killed", setupOf("escaques rounds=1000 move=up-to"),
                             std::vector(7, Participant{"", Level::Novice}), "kill"});
    files::write(autosave, QByteArray::fromStdString(toJson(saved.record())));

    DiceStream whims(1);
    const int kills =
        qEnvironmentVariableIsSet("ALFONSINE_KILLS") ? qEnvironmentVariableIntValue("ALFONSINE_KILLS") : 12;
    for (int kill = 0; kill < kills; ++kill) {
        const QByteArray before = bytesOf(autosave);
        QProcess program;
        program.start(builtProgram("alfonsine"), {autosave});
        // One kill in four comes while it is starting; the others, while it plays and saves.
        ASSERT_TRUE(kill % 4 == 3 || QTest::qWaitFor([&] { return bytesOf(autosave) != before; }, 120'000));
        QTest::qSleep(1 + whims.below(kill % 4 == 3 ? 400 : 60));
        program.kill();
        program.waitForFinished();

        ASSERT_EQ(folder.entryList({"*.alfonsine"}), QStringList{"killed.alfonsine"});
        const auto now = std::get<Playthrough>(files::load(autosave));
        ASSERT_GE(now.cursor(), saved.cursor());
        ASSERT_TRUE(now.gameAt(saved.cursor()) == saved.game());
        saved = now;
    }
}

} // namespace
} // namespace alfonsine::test
