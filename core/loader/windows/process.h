#pragma once

#include "core/loader/system.h"
#include "core/loader/windows/search_order.h"

namespace envscope {

/// Windows' loader within one process, replayed on the files.
class Process {
public:
    /// Nothing is loaded yet, not even the program.
    Process(const System& system, const QString& program, Architecture architecture);

    /// LoadLibraryEx, with a full path or a bare name. A failed load leaves the process as it was.
    Load load(const QString& target, unsigned flags);

    SearchState& search() { return search_; }
    const SearchState& search() const { return search_; }
    bool hasLoaded(const QString& path) const;
    /// The earliest loaded file whose name matches; empty if there is none.
    QString loadedLike(QStringView pattern) const;

private:
    struct Module {
        QString path;
        /// Null for one of Windows' own, unless Windows is so old that its exports need checking.
        BinaryPtr binary;
        /// The request that brought it in, within its own load.
        int request = -1;
        /// The request for each entry of its import table.
        std::vector<int> importRequests;
        bool isWindowsOwn = false;
    };

    int ask(Load& load, Request request);
    void resolve(Request& request, const std::vector<SearchFolder>& order) const;
    bool resolveApiSet(Request& request) const;
    void useSystemCopy(Request& request, const QString& name, Binding binding) const;
    void searchFor(Request& request, const std::vector<SearchFolder>& order) const;
    ProbeResult probe(const QString& path) const;
    bool isWindowsOwn(const QString& path) const;

    void mapImports(Load& load, size_t module);
    void bindImports(Load& load, size_t module);
    bool followForwarder(Load& load, int request, std::string_view forwarder);
    int forwarderRequest(Load& load, int from, const QString& name);
    void runInitialisers(Load& load, size_t firstModule) const;
    void rollBack(size_t moduleCount);
    const PeImage* imageAt(const QString& path) const;

    const System& system_;
    Architecture architecture_;
    SearchState search_;
    std::vector<Module> modules_;
    QHash<QString, size_t> byPath_;
    /// The earliest module of each name.
    QHash<QString, size_t> byName_;
};

} // namespace envscope
