#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace alfonsine {

/// Runs one job at a time off the window's thread. Starting another, or dying, drops whatever the last would have
/// said; nobody ever waits for it.
class Worker : public QObject {
public:
    /// A job's line back to the window's thread.
    class Line {
    public:
        bool wanted() const;
        /// Runs `act` on the window's thread, unless the job has been dropped by then.
        void send(std::function<void()> act) const;

    private:
        friend Worker;
        std::shared_ptr<QObject*> receiver_ = std::make_shared<QObject*>();
    };

    ~Worker() override { drop(); }

    /// `job` takes the line and returns a value, which `deliver` is given. It must own all that it reads.
    void start(auto job, auto deliver) {
        drop();
        line_ = {};
        *line_.receiver_ = this;
        enqueue([line = line_, job = std::move(job), deliver = std::move(deliver)] {
            if (line.wanted())
                line.send([deliver, value = job(line)] { deliver(value); });
        });
    }

    void drop();

private:
    static void enqueue(std::function<void()> job);

    Line line_;
};

} // namespace alfonsine
