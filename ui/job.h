#pragma once

#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace envscope::ui {

/// Work off the UI thread, of which only the latest counts: starting more, or destroying the job, cancels
/// what runs and drops its results. Nothing here ever waits for it.
class Job {
public:
    /// The worker's side. The work must own all else that it uses.
    struct Link : std::enable_shared_from_this<Link> {
        std::atomic_bool cancelled = false;
        /// Read and written on the UI thread only.
        bool isWanted = true;

        /// Runs `step` on the UI thread, unless the job has moved on by then.
        void post(std::function<void()> step) const {
            QMetaObject::invokeMethod(QCoreApplication::instance(),
                                      [self = shared_from_this(), step = std::move(step)] {
                                          if (self->isWanted)
                                              step();
                                      });
        }

        /// A function for the worker to call, which posts `step` with copies of its arguments.
        auto onUiThread(auto step) const {
            return [this, step](const auto&... values) { post([step, values...] { step(values...); }); };
        }
    };

    Job() = default;
    ~Job() { drop(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `done` gets what `work(link)` returns, and `failed` the message of what it throws.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done, const std::function<void(const QString&)>& failed) {
        drop();
        link_ = std::make_shared<Link>();
        QThreadPool& pool = *QThreadPool::globalInstance();
        // These threads mostly wait on the disk, and a stuck one must not hold up the next.
        pool.setMaxThreadCount(16);
        pool.start([link = link_, work, done, failed] {
            try {
                link->post([done, result = work(*link)] { done(result); });
            } catch (const std::exception& error) {
                link->post([failed, message = messageOf(error).text()] { failed(message); });
            }
        });
    }

    /// The work still ends in `done`, with what it has.
    void cancel() { link_->cancelled = true; }

    void drop() {
        cancel();
        link_->isWanted = false;
    }

private:
    std::shared_ptr<Link> link_ = std::make_shared<Link>();
};

} // namespace envscope::ui
