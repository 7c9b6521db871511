id: core
title: Core rules
setting: A small place with troubles of its own.
