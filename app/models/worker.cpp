#include "models/worker.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>
#include <queue>

namespace alfonsine {
namespace {

/// Guards the queue and every line. Work changes threads under it, where ThreadSanitizer can see it do so.
std::mutex handOver;
std::queue<std::function<void()>> waiting;
int runners = 0;

/// A runner that is given none has retired.
std::function<void()> nextJob() {
    const std::scoped_lock guard(handOver);
    if (waiting.empty()) {
        --runners;
        return {};
    }
    auto job = std::move(waiting.front());
    waiting.pop();
    return job;
}

void runJobs() {
    while (const auto job = nextJob())
        job();
}

} // namespace

bool Worker::Line::wanted() const {
    const std::scoped_lock guard(handOver);
    return *receiver_ != nullptr;
}

void Worker::Line::send(std::function<void()> act) const {
    const auto ifWanted = [line = *this, act = std::move(act)] {
        if (line.wanted())
            act();
    };
    const std::scoped_lock guard(handOver);
    if (*receiver_ != nullptr)
        QMetaObject::invokeMethod(*receiver_, ifWanted, Qt::QueuedConnection);
}

/// Qt 6.4 shares out painting over its global pool, except on that pool's own threads. So jobs run there, to paint
/// undisturbed, but on only half of its threads, so that the window's painting never waits behind them.
void Worker::enqueue(std::function<void()> job) {
    static const int mostRunners = [] {
        QThreadPool::globalInstance()->setMaxThreadCount(2 * QThread::idealThreadCount());
        // Jobs draw with the application's fonts, so they must end before it does.
        qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
        return QThread::idealThreadCount();
    }();
    const std::scoped_lock guard(handOver);
    waiting.push(std::move(job));
    if (runners < mostRunners) {
        ++runners;
        QThreadPool::globalInstance()->start(runJobs);
    }
}

void Worker::drop() {
    const std::scoped_lock guard(handOver);
    *line_.receiver_ = nullptr;
}

} // namespace alfonsine
