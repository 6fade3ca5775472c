/* Returns once a window's program has fetched every event that was sent to it: ping WINDOW
 * It asks as a window manager does, to tell whether a program is still alive. */
#include <X11/Xlib.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    Display *display = argc == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display)
        return 2;
    const Window window = strtoul(argv[1], NULL, 10);
    const long ping = (long)XInternAtom(display, "_NET_WM_PING", False);
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {ping, CurrentTime, (long)window}}};
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XSelectInput(display, window, StructureNotifyMask);
    XSendEvent(display, window, False, NoEventMask, &event);
    do
        XNextEvent(display, &event);
    while (event.type != DestroyNotify &&
           (event.type != ClientMessage || event.xclient.data.l[0] != ping));
    XCloseDisplay(display);
    return event.type == DestroyNotify;
}
