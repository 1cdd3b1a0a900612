#include "core/model/commands.h"

#include "core/base/quoting.h"

#include <algorithm>

namespace envscope {

QStringList Commands::lines() const {
    const bool runsLinuxProgram = !list.isEmpty() && list.last().value(0).startsWith(u'/');
    return isForSh || runsLinuxProgram ? linesForSh() : linesForCmd();
}

QStringList Commands::linesForCmd() const {
    QStringList typed;
    for (auto item = variables.begin(); item != variables.end(); ++item)
        typed.append("set " + item.key() + u'=' + valueForCmdSet(item.value()));
    for (const QStringList& command : list) {
        QStringList words;
        std::ranges::transform(command, std::back_inserter(words), quotedForCmd);
        typed.append(words.join(u' '));
    }
    return typed;
}

QStringList Commands::linesForSh() const {
    QStringList settings;
    for (auto item = variables.begin(); item != variables.end(); ++item)
        settings.append(item.key() + u'=' + quotedForSh(item.value()));
    QStringList typed;
    for (const QStringList& command : list) {
        QStringList words = settings;
        std::ranges::transform(command, std::back_inserter(words), quotedForSh);
        typed.append(words.join(u' '));
    }
    return typed;
}

} // namespace envscope
