#pragma once

#include "core/model/trace.h"

/// How a step of a replay settles the verdict of the import under way.
namespace envscope {

/// What the code that makes a load does when it fails.
enum class OnFailure {
    Raise,
    /// It raises an exception of its own, which shows no Windows code.
    RaiseOwn,
    LoseUse,
    LoseFeature,
    /// Its text does not show.
    NotKnown,
    Ignore,
};

/// Makes the latest load's failure the import's, unless an earlier one has settled it.
void failOnLastLoad(ImportResult& result, const QString& message);
void failWithoutCode(ImportResult& result, const QString& message);
void failAt(ImportResult& result, const Obstacle& obstacle, const QString& message);
void failAsAbsent(ImportResult& result, const QString& module);
/// Deals with the latest load, if it failed. Returns whether it succeeded.
bool settleLastLoad(ImportResult& result, OnFailure onFailure, const QString& message = {});
void giveUp(ImportResult& result, const Message& reason);
/// Windows' English text for the code of a failed load, without its full stop.
QString winerrorText(int winerror);
/// How Python words a failed load.
QString osError(const Load& load);

} // namespace envscope
