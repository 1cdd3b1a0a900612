add_library(envscope_ui STATIC main_window.cpp scan_job.cpp)
set_target_properties(envscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(envscope_ui PUBLIC envscope_core Qt6::Widgets)
