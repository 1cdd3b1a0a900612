add_subdirectory(python)

add_library(envscope_core STATIC
    binary/api_set_schema.cpp
    binary/binaries.cpp
    binary/demangle.cpp
    binary/elf_image.cpp
    binary/fatbin.cpp
    binary/pe_image.cpp
    binary/provenance.cpp
    conditions.cpp
    early_loaders.cpp
    explain/explain.cpp
    explain/pasted_error.cpp
    fixes/command_line.cpp
    fixes/common_fixes.cpp
    fixes/fix.cpp
    gpu/cuda_tables.cpp
    gpu/gpu_fit.cpp
    gpu/torch_releases.cpp
    graph/dll_details.cpp
    graph/dll_graph.cpp
    graph/graph_export.cpp
    graph/layers.cpp
    graph/layout.cpp
    graph/node_style.cpp
    graph/single_file.cpp
    inventory/cuda_toolkits.cpp
    inventory/cudnn.cpp
    inventory/distributions.cpp
    inventory/editors.cpp
    inventory/environment_reader.cpp
    inventory/linux_driver.cpp
    inventory/linux_environment.cpp
    inventory/locators/conda.cpp
    inventory/locators/install_manager.cpp
    inventory/locators/locators.cpp
    inventory/locators/path.cpp
    inventory/locators/poetry.cpp
    inventory/locators/pyenv.cpp
    inventory/locators/registry.cpp
    inventory/locators/store.cpp
    inventory/locators/uv.cpp
    inventory/locators/virtualenv_homes.cpp
    inventory/machine_facts.cpp
    inventory/manifest.cpp
    inventory/module_path.cpp
    inventory/msvc.cpp
    inventory/needs.cpp
    inventory/nvidia_driver.cpp
    inventory/package_index.cpp
    inventory/packages.cpp
    inventory/project_search.cpp
    inventory/starts.cpp
    inventory/theano_setup.cpp
    inventory/venv_config.cpp
    inventory/wsl.cpp
    judge.cpp
    judges.cpp
    loader/bitsandbytes_recipe.cpp
    loader/ctranslate2_recipe.cpp
    loader/cuda_loading.cpp
    loader/cupy_recipe.cpp
    loader/elf_process.cpp
    loader/elf_search.cpp
    loader/glibc.cpp
    loader/loader_stub.cpp
    loader/numpy_abi.cpp
    loader/numpy_recipe.cpp
    loader/onnxruntime_recipe.cpp
    loader/plain_recipe.cpp
    loader/process.cpp
    loader/python_process.cpp
    loader/python_source.cpp
    loader/recipes.cpp
    loader/search_order.cpp
    loader/system.cpp
    loader/tensorflow_recipe.cpp
    loader/theano_recipe.cpp
    loader/torch_domain_recipes.cpp
    loader/torch_era.cpp
    loader/torch_extensions.cpp
    loader/torch_linux_recipe.cpp
    loader/torch_recipe.cpp
    machine/disk.cpp
    machine/file_system.cpp
    machine/folder_machine.cpp
    machine/folder_walk.cpp
    machine/linux_machine.cpp
    machine/machine.cpp
    machine/network_mounts.cpp
    machine/nvml.cpp
    machine/ospath.cpp
    managers/conda.cpp
    managers/drivers.cpp
    managers/gpu_builds.cpp
    managers/locked_project.cpp
    managers/next_sync.cpp
    managers/package_change.cpp
    managers/package_manager.cpp
    managers/pip.cpp
    managers/poetry.cpp
    managers/toml.cpp
    managers/uv.cpp
    repair/changed_machine.cpp
    repair/child_process.cpp
    repair/confirm.cpp
    repair/elevation.cpp
    repair/harm.cpp
    repair/host.cpp
    repair/journal.cpp
    repair/kept_files.cpp
    repair/making.cpp
    repair/packages/exchange.cpp
    repair/packages/file_tree.cpp
    repair/packages/install.cpp
    repair/packages/reinstalling.cpp
    repair/packages/stage_conda.cpp
    repair/packages/stage_pixi.cpp
    repair/packages/stage_wheels.cpp
    repair/packages/staged_change.cpp
    repair/packages/staging.cpp
    repair/packages/swaps.cpp
    repair/packages/wheel_choice.cpp
    repair/plan.cpp
    repair/preview.cpp
    repair/repair.cpp
    repair/shell_script.cpp
    repair/standing.cpp
    repair/startup_file.cpp
    repair/step.cpp
    repair/undo.cpp
    repair/variable_steps.cpp
    repair/workshop.cpp
    replay.cpp
    report/comparison.cpp
    report/comparison_report.cpp
    report/compatibility.cpp
    report/export.cpp
    report/html_report.cpp
    report/json_piece.cpp
    report/json_report.cpp
    report/markdown_report.cpp
    report/names.cpp
    report/plain_report.cpp
    report/privacy/address_secrets.cpp
    report/privacy/known_names.cpp
    report/privacy/path_secrets.cpp
    report/privacy/readings.cpp
    report/privacy/spellings.cpp
    report/privacy/stand_ins.cpp
    report/privacy/vocabulary.cpp
    report/redaction.cpp
    report/repair_wording.cpp
    report/saved_scan.cpp
    report/scan_document.cpp
    report/scan_texts.cpp
    report/support_facts.cpp
    report/text_report.cpp
    report/wording.cpp
    rules/app_control.cpp
    rules/case.cpp
    rules/commit_limit.cpp
    rules/compiler_mismatch.cpp
    rules/cpu_lacks_avx.cpp
    rules/cpu_only_build.cpp
    rules/cuda_supply.cpp
    rules/cuda_version_mismatch.cpp
    rules/cudnn_mixed.cpp
    rules/damaged_file.cpp
    rules/dll_missing.cpp
    rules/dll_not_searched.cpp
    rules/dll_shadowed.cpp
    rules/driver_conflict.cpp
    rules/driver_missing.cpp
    rules/driver_outdated.cpp
    rules/environment_broken.cpp
    rules/evidence.cpp
    rules/extension_mismatch.cpp
    rules/gpu_advice.cpp
    rules/gpu_hidden.cpp
    rules/gpu_memory_held.cpp
    rules/gpu_unsupported.cpp
    rules/integrity.cpp
    rules/leftover_file.cpp
    rules/linux_only_package.cpp
    rules/long_path.cpp
    rules/msvc_runtime_missing.cpp
    rules/msvc_runtime_outdated.cpp
    rules/numpy_mismatch.cpp
    rules/openmp_duplicate.cpp
    rules/package_defect.cpp
    rules/package_missing.cpp
    rules/package_overlap.cpp
    rules/package_shadowed.cpp
    rules/path_problem.cpp
    rules/providers.cpp
    rules/python_mismatch.cpp
    rules/rules.cpp
    rules/source_build.cpp
    rules/symbol_missing.cpp
    rules/theano_toolchain.cpp
    rules/unmet_needs.cpp
    rules/windows_outdated.cpp
    rules/wrong_architecture.cpp
    scan.cpp
    scan_result.cpp
    tables.cpp
)
if(WIN32)
    target_sources(envscope_core PRIVATE
        machine/file_system_windows.cpp machine/live_machine_windows.cpp machine/nvml_windows.cpp
        repair/host_windows.cpp)
else()
    target_sources(envscope_core PRIVATE machine/file_system_posix.cpp machine/live_machine_posix.cpp
        repair/host_posix.cpp)
    target_link_libraries(envscope_core PRIVATE ${CMAKE_DL_LIBS})
endif()

get_target_property(sources envscope_core SOURCES)
list(FILTER sources EXCLUDE REGEX "^report/privacy/")
file(GLOB tables "${PROJECT_SOURCE_DIR}/resources/*.json")
set(vocabulary "${CMAKE_CURRENT_BINARY_DIR}/vocabulary.txt")
set(gatherer "${PROJECT_SOURCE_DIR}/cmake/vocabulary.cmake")
add_custom_command(OUTPUT "${vocabulary}" DEPENDS ${sources} ${tables} "${gatherer}" VERBATIM
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DTABLES=${tables}" "-DOUTPUT=${vocabulary}" -P "${gatherer}")
qt_add_resources(envscope_core vocabulary PREFIX /tables BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${vocabulary}")

qt_add_resources(envscope_core tables PREFIX /tables BASE ../resources FILES
    ../resources/cuda_libraries.json ../resources/cuda_releases.json
    ../resources/dll_providers.json ../resources/framework_releases.json ../resources/gpus.json
    ../resources/public_hosts.json ../resources/real_import.py ../resources/report.html
    ../resources/torch_releases.json ../resources/torch_wheels.json
    ../resources/usual_causes.json ../resources/windows_dlls.json)

target_link_libraries(envscope_core PUBLIC envscope_options envscope_python Qt6::Core
    PRIVATE fmt::fmt LIEF::LIEF)
target_include_directories(envscope_core SYSTEM PRIVATE "${TOML_INCLUDE_DIR}")
target_precompile_headers(envscope_core PRIVATE
    <QCoreApplication> <QHash> <QJsonObject> <QMutex> <QRegularExpression> <QVariant> <algorithm>)
