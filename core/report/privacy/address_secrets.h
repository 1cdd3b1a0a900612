#pragma once

#include "core/report/privacy/secret.h"

namespace envscope::privacy {

/// What is private in URLs and e-mail addresses, and tokens and ids that their form gives away.
Secrets addressSecretsIn(const QString& text);

/// One of the well-known sites, or a server of theirs.
bool isPublicServer(const QString& server);
/// Matches the parts of a well-known URL that are the same for everyone.
QString publicUrlPattern();

} // namespace envscope::privacy
