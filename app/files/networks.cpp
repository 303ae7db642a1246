#include "files/networks.h"

#include <QFile>

#include <mutex>

// The macro declares a function, so it must stand outside every namespace.
static void linkNetworks() { // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(networks);
}

namespace alfonsine::files {

const learning::Network* networkOf(const Listing& game) {
    static std::mutex lock;
    static std::map<std::string, std::optional<learning::Network>> loaded;
    const std::scoped_lock guard(lock);
    const auto entry = loaded.try_emplace(game.id);
    auto& network = entry.first->second;
    if (entry.second) {
        linkNetworks();
        QFile file(":/networks/" + QString::fromStdString(game.id) + ".net");
        if (file.open(QIODevice::ReadOnly))
            network = learning::Network::fromBytes(file.readAll().toStdString());
    }
    return network ? &*network : nullptr;
}

} // namespace alfonsine::files
