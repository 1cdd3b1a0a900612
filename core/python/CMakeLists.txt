add_library(envscope_python STATIC
    conda_constraint.cpp
    conda_spec.cpp
    conda_version.cpp
    direct_url.cpp
    headers.cpp
    marker.cpp
    marker_syntax.cpp
    metadata.cpp
    name.cpp
    number.cpp
    requirement.cpp
    specifier.cpp
    version.cpp
    wheel.cpp
)
target_link_libraries(envscope_python PUBLIC envscope_options Qt6::Core)
