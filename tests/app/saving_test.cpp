#include "app/support.h"

#include "files/files.h"
#include "text/problems.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace alfonsine::test {
namespace {

TEST(Saving, IntoAMissingFolderSaysSo) {
    EXPECT_TRUE(text::attempt([] { files::write(scratch("nowhere/game"), "new"); }).contains("could not be saved"));
}

#ifdef Q_OS_UNIX
TEST(Saving, OnAFullDiskSaysSoAndLeavesTheOldFileWhole) {
    const QString path = scratchFile("game", "old");
    rlimit room = {};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit full = {100, room.rlim_max};
    ASSERT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
    for (const int size : {200, 200'000}) {
        setrlimit(RLIMIT_FSIZE, &full);
        const QString failure = text::attempt([&] { files::write(path, QByteArray(size, 'x')); });
        setrlimit(RLIMIT_FSIZE, &room);
        EXPECT_TRUE(failure.contains("could not be saved"));
        EXPECT_EQ(bytesOf(path), "old");
        EXPECT_EQ(QDir(scratch("")).entryList({"game*"}), QStringList{"game"});
    }
}
#endif

} // namespace
} // namespace alfonsine::test
