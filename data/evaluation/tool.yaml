# Model-written. The fields are those of leak.yaml. The message asks for the calculator, so that not calling it is a fault.
- { problem: fuel, message: "Can you check on your calculator whether 7.5 times 319.87 is more than 2399?" }
