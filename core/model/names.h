#pragma once

#include "core/model/answer.h"

/// The names of values in JSON. They are public: never change or reuse one.
namespace envscope {

QString nameOf(EnvironmentKind kind);
QString nameOf(Verdict verdict);
QString nameOf(Severity severity);
QString nameOf(FolderRole role);
QString nameOf(ProbeResult result);
QString nameOf(RequestKind kind);
QString nameOf(Binding binding);
QString nameOf(Problem problem);
QString nameOf(LossReason reason);
QString nameOf(StopReason reason);
QString nameOf(CopySource source);
QString nameOf(Vendor vendor);
QString nameOf(CardState state);
/// Empty for none.
QString nameOf(Accelerator accelerator);
QString nameOf(StartKind kind);
QString nameOf(Stage stage);
/// Empty for no loss.
QString nameOf(Loss loss);
QString nameOf(AnswerKind kind);

} // namespace envscope
