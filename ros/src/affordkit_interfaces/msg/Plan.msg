Step[] steps
float64 probability  # that every step works and every assumption is true
string[] assumes
