# One step of a plan. Objects are ids of the scene. An empty text means that the step has no such field.

string text         # such as "push down lever-1"
string actor        # "robot", or whoever the robot has to wait for
string verb
string object
string part         # the part of the object to act on, where that has no id of its own
string instrument
string destination
string preposition
string affordance
string sets         # JSON: what this very step is to bring about
string until        # JSON: a wait or a look is done once this is seen to hold

# Where the camera saw the point to touch, and the unit vector out of the surface there, stamped with the frame's time.
# Both are in the map frame, or in the camera's optical frame if tf2 had no transform. A zero normal is unknown.
bool has_contact
geometry_msgs/PointStamped contact
geometry_msgs/Vector3Stamped normal

# Where the scene has the destination or, without one, the object. It is in the map frame.
bool has_target
geometry_msgs/PointStamped target
