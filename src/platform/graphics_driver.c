#include "platform/graphics_driver.h"

#include <SDL_opengl.h>
#include <string.h>

#include "base/memory.h"

static const char *opengl_renderer_name(void)
{
    const GLubyte *(GLAPIENTRY * get_string)(GLenum);
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string); /* ISO C has no cast for it */
    return address ? (const char *)get_string(GL_RENDERER) : NULL;
}

bool graphics_driver_is_hardware(SDL_Renderer *renderer)
{
    static const char *const in_software[] = {"llvmpipe",      "softpipe",    "Software Rasterizer",
                                              "SwiftShader",   "GDI Generic", "Basic Render",
                                              "Apple Software"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_ACCELERATED))
        return false;
    const char *name = strstr(info.name, "opengl") ? opengl_renderer_name() : NULL;
    for (size_t i = 0; name && i < COUNT_OF(in_software); i++) {
        if (strstr(name, in_software[i]))
            return false;
    }
    return true;
}
