"""The tests that must see inside a layer: patches of Flet, planted faults, routes and the simulator."""
