// Starts the real program on an X display, and watches the screen until its picture is there. Linux only.
#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

namespace {

double figureOf(const QProcess& process, const QString& file, const QString& pattern) {
    QFile figures(QString("/proc/%1/%2").arg(process.processId()).arg(file));
    return figures.open(QIODevice::ReadOnly)
               ? QRegularExpression(pattern).match(figures.readAll()).captured(1).toDouble()
               : -1;
}

/// A line across the middle of the board.
QImage glimpse() {
    return QGuiApplication::primaryScreen()->grabWindow(0, 0, 420, 1200, 1).toImage();
}

void measure(const QStringList& arguments) {
    QList<qint64> times;
    double megabytes = 0;
    double idle = 0;
    for (int run = 0; run < 5; ++run) {
        const QTemporaryDir home;
        qputenv("HOME", home.path().toLocal8Bit());
        QProcess program;
        QElapsedTimer clock;
        clock.start();
        program.start(QCoreApplication::applicationDirPath() + "/alfonsine", arguments);
        qint64 lastChange = 0;
        for (QImage seen = glimpse(); lastChange == 0 || clock.elapsed() < lastChange + 600; QThread::msleep(5))
            if (const QImage now = glimpse(); now != std::exchange(seen, now))
                lastChange = clock.elapsed();
        times << lastChange;
        megabytes = figureOf(program, "status", R"(VmHWM:\s*(\d+))") / 1024;
        const double busy = figureOf(program, "schedstat", R"(^(\d+))");
        QThread::sleep(run == 0 ? 2 : 0);
        idle = run == 0 ? (figureOf(program, "schedstat", R"(^(\d+))") - busy) / 2e6 : idle;
        program.kill();
        program.waitForFinished();
        QThread::msleep(100);
    }
    std::ranges::sort(times);
    std::printf("%-28s drawn in %lld ms (median of 5), %.0f MB, idle %.2f ms of CPU a second\n",
                qPrintable(arguments.join(' ')), times[2], megabytes, idle);
}

} // namespace

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    for (const QStringList& arguments : QList<QStringList>{{},
                                                           {"--game", "azar"},
                                                           {"--game", "emperador"},
                                                           {"--game", "escaques"},
                                                           {"--game", "astronomical-tables"},
                                                           {"--explore"}})
        measure(arguments);
}
