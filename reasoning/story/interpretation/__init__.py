"""From the events that the front end reads to the things, steps and states of the simulator."""
