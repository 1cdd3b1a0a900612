#include "core/imports/process/outcome.h"

#include <algorithm>

namespace envscope {

QString winerrorText(int winerror) {
    switch (winerror) {
    case 126: return "The specified module could not be found";
    case 127: return "The specified procedure could not be found";
    case 182: return "The operating system cannot run %1";
    case 193: return "%1 is not a valid Win32 application";
    case 1114: return "A dynamic link library (DLL) initialization routine failed";
    default: return {};
    }
}

QString osError(const Load& load) {
    if (!load.error.isEmpty())
        return "OSError: " + load.error;
    return QString("OSError: [WinError %1] %2")
        .arg(QString::number(load.winerror), winerrorText(load.winerror));
}

void giveUp(ImportResult& result, const Message& reason) {
    if (result.verdict != Verdict::Loads)
        return;
    result.verdict = Verdict::Unknown;
    result.reason = reason;
}

void failWithoutCode(ImportResult& result, const QString& message) {
    if (result.verdict != Verdict::Loads)
        return;
    result.verdict = Verdict::Fails;
    result.message = message;
}

void failOnLastLoad(ImportResult& result, const QString& message) {
    Load& load = result.loads.back();
    const auto unchecked = std::ranges::find(load.requests, Problem::NotChecked, &Request::problem);
    if (unchecked != load.requests.end()) {
        giveUp(result, Message::tr("%1, or a folder that may hold it, could not be read.")
                           .arg(as::path(unchecked->name)));
        return;
    }
    // After a step that could not be replayed, later failures may be no more than its echoes.
    load.isRequired = result.verdict != Verdict::Unknown;
    if (result.verdict == Verdict::Loads && (load.winerror != 0 || !load.error.isEmpty())) {
        result.winerror = load.winerror;
        result.dll = load.target;
    }
    failWithoutCode(result, message);
}

void failAt(ImportResult& result, const Obstacle& obstacle, const QString& message) {
    if (result.verdict == Verdict::Loads)
        result.obstacle = obstacle;
    failWithoutCode(result, message);
}

void failAsAbsent(ImportResult& result, const QString& module) {
    failAt(result, {Obstacle::Kind::ModuleAbsent, module},
           QString("ModuleNotFoundError: No module named '%1'").arg(module));
}

bool settleLastLoad(ImportResult& result, OnFailure onFailure, const QString& message) {
    Load& load = result.loads.back();
    if (load.succeeded)
        return true;
    const bool wasChecked =
        std::ranges::find(load.requests, Problem::NotChecked, &Request::problem) == load.requests.end();
    const bool isSure =
        result.verdict != Verdict::Unknown && (load.winerror != 0 || (wasChecked && !load.error.isEmpty()));
    switch (onFailure) {
    case OnFailure::Raise: failOnLastLoad(result, message); break;
    case OnFailure::RaiseOwn:
        if (isSure)
            failWithoutCode(result, message);
        failOnLastLoad(result, message);
        break;
    case OnFailure::LoseUse: load.loss = isSure ? Loss::Use : Loss::Nothing; break;
    case OnFailure::LoseFeature: load.loss = isSure ? Loss::Feature : Loss::Nothing; break;
    case OnFailure::NotKnown:
        giveUp(result,
               Message::tr("%1 would not load, and only running the code would show whether that matters.")
                   .arg(as::path(load.target)));
        break;
    case OnFailure::Ignore: break;
    }
    return false;
}

} // namespace envscope
