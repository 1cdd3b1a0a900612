#pragma once

#include "core/rules/case.h"

namespace envscope {

/// conda-forge's packages of those DLLs of CUDA, and of that generation of cuDNN unless it is 0.
QStringList condaSpecsFor(const QStringList& dlls, const QString& cuda, int cudnn);
/// The missing DLL is part of CUDA or cuDNN, and its user is not torch, whose builds bring their own.
bool needsCudaFromOutside(const Case& subject, const Fault& fault);
/// The CUDA release, or its major, that the missing DLL is of or goes with; empty if that is not known.
QString cudaWanted(const Case& subject, const Fault& fault);
/// A cuDNN goes with its CUDA, so where both are lacking that is one cause.
QString cudaCause(const Case& subject, const Fault& fault);
/// Installs the generation that is wanted, beside any other.
std::vector<Fix> supplyCuda(const Case& subject, const Fault& fault);

} // namespace envscope
