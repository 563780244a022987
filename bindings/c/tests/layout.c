// Pins the released sizes, and with -Wpadded shows that no struct hides padding. It only has to
// compile, for 64 and for 32 bits.

#include <gentlecam.h>

#define PIN(Type, bytes) _Static_assert(sizeof(Gentlecam##Type) == (bytes), #Type " has changed size")

PIN(AxisSettings, 20);
PIN(AxisTrackerReading, 16);
PIN(CameraEvent, 24);
PIN(Error, 1156);
PIN(EventList, 24 + sizeof(void *));
PIN(Guards, 20);
PIN(Host, 8 + 5 * sizeof(void *));
PIN(Input, 208 + 3 * sizeof(void *));
PIN(LiveAction, 56);
PIN(Member, 20);
PIN(NumberedTarget, 16);
PIN(Overlay, 24);
PIN(Pose, 28);
PIN(Shot, 128);
PIN(Spring, 20);
PIN(TweenReading, 56);

// Where a struct has grown, its first size is where the new fields start.
_Static_assert(offsetof(GentlecamAxisSettings, view) == 16, "AxisSettings has moved a field");
_Static_assert(offsetof(GentlecamInput, future) == 112 + sizeof(void *), "Input has moved a field");
_Static_assert(offsetof(GentlecamShot, reasons) == 120, "Shot has moved a field");
