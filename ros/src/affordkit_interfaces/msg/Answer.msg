string id          # give it to ~/reply or ~/achieve
string status      # solved, ambiguous, infeasible, forbidden and so on, or "error" for bad input
string reading     # how the goal was understood
Plan[] plans       # the best first
string reason      # why there is no plan
string question    # what to ask back, if the status is ambiguous
string[] options
string reply       # to a question about the world
string json        # the whole answer, as `affordkit ask --json` prints it
