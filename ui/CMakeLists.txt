envscope_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(envscope_ui STATIC ${sources})
envscope_use_moc(envscope_ui)
qt_add_resources(envscope_ui icons PREFIX /icons BASE ../resources FILES ../resources/envscope.png)

target_link_libraries(envscope_ui PUBLIC envscope_repair envscope_report Qt6::Widgets)
target_precompile_headers(envscope_ui PRIVATE
    <QApplication> <QBoxLayout> <QJsonObject> <QLabel> <QPainter> <QPushButton> <QScrollArea> <QTextEdit>
    <QThreadPool> <QTimer> <algorithm>)
