# Configures only where a recent LIEF is installed, so that scripts/build.sh need not build an old one.
cmake_minimum_required(VERSION 3.25)
project(LiefProbe LANGUAGES CXX)
include(../lief.cmake)
