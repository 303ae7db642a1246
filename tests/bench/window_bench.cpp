// The real window at 1920x1080: frames while things move, the wait after a click, and memory. Linux only.
// Usage: window-bench [MINUTES of automatic play]
#include "engine/record/file_format.h"
#include "engine/support.h"
#include "files/files.h"
#include "window/driver.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <cstdio>

namespace {

using namespace alfonsine;

double megabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QRegularExpression(R"(VmRSS:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024
               : -1;
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

class Bench : public test::Driver {
public:
    Bench() : Driver({1920, 1080}) {}

    void framesAtTheTable() {
        Preferences::instance().speed = 1;
        for (const char* game : {"azar", "emperador", "escaques", "astronomical-tables"}) {
            alfonsine::Setup setup = test::setupOf(game);
            setup.singleHand = false;
            start(setup);
            seatAll(static_cast<int>(Level::Adept));
            countFrames(game, [](int) {});
            seatAll(-1);
        }
        Preferences::instance().speed = Preferences::instant;
    }

    void framesInTheExplorer() {
        desk().go("Explorer");
        settle();
        const QPoint centre = reach("board");
        const auto hold = [&](const char* name, const QString& handle, const auto& path) {
            QTest::mousePress(&view(), Qt::LeftButton, {}, reach(handle));
            countFrames(name, [&](int tick) { QTest::mouseMove(&view(), path(tick)); });
            QTest::mouseRelease(&view(), Qt::LeftButton, {}, path(0));
        };
        hold("dragging a planet", "carrier-mars", [&](int tick) {
            return centre + (250 * QPointF(std::cos(tick / 40.0), std::sin(tick / 40.0))).toPoint();
        });
        const QPoint slider = reach("scrubber");
        hold("scrubbing the date", "scrubber",
             [&](int tick) { return slider + QPoint(std::abs(tick % 200 - 100) * 3 - 150, 0); });
        countFrames("zooming", [&](int tick) {
            QMetaObject::invokeMethod(&get("board"), "zoomMiddle", Q_ARG(double, tick % 120 < 60 ? 1.02 : 1 / 1.02));
        });
    }

    void clicks() {
        time("the library", [&] { desk().go("Library"); });
        time("a set-up screen", [&] { desk().setUp("azar"); });
        time("the classroom", [&] { desk().go("Classroom"); });
        time("a lesson", [&] { desk().go("Lesson", "cosmos"); });
        time("the explorer", [&] { desk().go("Explorer"); });
        time("the laboratory", [&] { desk().go("Laboratory"); });
        timeClick("Throw 10,000,000");
        for (const char* game : {"azar", "escaques", "astronomical-tables"})
            time(game, [&] { desk().start(test::setupOf(game)); });
        timeClick("main");
        timeClick("Hint");
        timeClick("Rules");
        press(Qt::Key_Escape);

        Playthrough longGame(Record{"long", test::setupOf("escaques rounds=1000 move=up-to"), {}, "bench"});
        test::playAtRandom(longGame);
        longGame.seek(longGame.cursor() - 40);
        timeRecord(longGame);
        // No game lasts 20,000 actions by itself, but typed dice can miss both points for ever.
        Playthrough endless(Record{"endless", test::setupOf("marlota")});
        endless.act(parseThrow("3-3-2"));
        endless.act(parseThrow("3-3-3"));
        while (endless.cursor() < 20'001)
            endless.act(parseThrow("6-6-6"));
        endless.seek(20'000);
        timeRecord(endless);

        QStringList names;
        for (int pupil = 0; pupil < 64; ++pupil)
            names << QString("Pupil %1").arg(pupil);
        desk().setUp("riffa");
        desk().form()->setProperty("mode", SetupForm::KnockoutRounds);
        desk().form()->classList()->type(names.join('\n'));
        time("a knockout of 64", [&] { desk().startFromForm(); });
        timeClick("Throw for every pair");
        timeClick("The bracket");
    }

    void memoryOverTime(int minutes) {
        QElapsedTimer clock;
        clock.start();
        qint64 actions = 0;
        // Animation for most of each minute, and none for the rest, so that there are many games too.
        QTimer pace;
        QObject::connect(&pace, &QTimer::timeout, [&] {
            Preferences::instance().speed = clock.elapsed() % 60'000 < 54'000 ? 2 : Preferences::instant;
        });
        pace.start(1000);
        for (int games = 0, reported = 0; reported < minutes; ++games) {
            start(catalogue()[games % catalogue().size()].id.c_str(), 0, std::to_string(games));
            seatAll(static_cast<int>(Level::Adept));
            waitUntil([this] { return table().flow()->over(); });
            actions += static_cast<qint64>(playthrough().cursor());
            if (clock.elapsed() / 60'000 > reported)
                std::printf("minute %d: %d games, %lld actions, %.0f MB\n", ++reported, games + 1, actions,
                            megabytes());
        }
    }

private:
    void seatAll(int level) {
        for (Seat seat = 0; seat < game().seats(); ++seat)
            table().seats()->setLevel(seat, level);
    }

    /// A gap of over 150 ms is taken for a pause between animations.
    void countFrames(const char* name, const std::function<void(int)>& nudge) {
        QList<double> gaps;
        QElapsedTimer sinceFrame;
        sinceFrame.start();
        QTimer hand;
        int tick = 0;
        QObject::connect(&hand, &QTimer::timeout, [&] { nudge(++tick); });
        QObject::connect(&view(), &QQuickWindow::frameSwapped, &hand, [&] {
            gaps << static_cast<double>(sinceFrame.nsecsElapsed()) / 1e6;
            sinceFrame.restart();
        });
        hand.setTimerType(Qt::PreciseTimer);
        hand.start(8);
        runFor(6000);
        gaps.removeIf([](double gap) { return gap > 150; });
        std::ranges::sort(gaps);
        std::printf("%-28s %5.1f frames a second, 95%% within %4.1f ms, %.0f MB\n", name,
                    1000.0 * static_cast<double>(gaps.size()) / std::accumulate(gaps.begin(), gaps.end(), 0.0),
                    gaps.value(gaps.size() * 95 / 100), megabytes());
    }

    void time(const char* name, const std::function<void()>& act) {
        settle();
        QElapsedTimer clock;
        clock.start();
        act();
        QCoreApplication::processEvents();
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&view(), &frame);
        const qint64 answered = clock.elapsed();
        settle();
        std::printf("%-28s answers in %3lld ms, all done in %4lld ms\n", name, answered, clock.elapsed());
    }

    void timeRecord(const Playthrough& game) {
        const QString path = QDir::home().filePath("long");
        files::write(path, QByteArray::fromStdString(toJson(game.record())));
        time(qPrintable(QString("a record of %1 actions").arg(game.cursor())), [&] { desk().openPath(path); });
        timeClick("Redo");
    }

    void timeClick(const char* name) {
        const QPoint point = reach(name);
        runFor(500);
        time(name, [&] { QTest::mouseClick(&view(), Qt::LeftButton, {}, point); });
    }
};

} // namespace

int main(int argc, char* argv[]) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const test::Sandbox sandbox(argc, argv);
    Bench bench;
    if (const int minutes = QCoreApplication::arguments().value(1).toInt(); minutes > 0) {
        bench.memoryOverTime(minutes);
        return 0;
    }
    bench.framesAtTheTable();
    bench.framesInTheExplorer();
    bench.clicks();
}
