/* A jump as a feel file, or as code for another engine in that engine's units and y direction. */
#include "editor/arc.h"

typedef struct {
    NumberText gravity, jump_speed, cut_speed, fall, coyote, buffer;
    int air_jumps;
} Figures;

/* Always with a point, which makes it a float in all three languages. */
static NumberText literal(Milli value)
{
    return value % MILLI_ONE ? number_text(value) : number_fixed(value / 100, 1);
}

static Figures figures_in(const ArcWish *wish, Milli per_game_unit)
{
    const Arc arc = arc_from_wish(wish);
    return (Figures){literal(mul_div(arc.gravity, per_game_unit, wish->per_game_unit)),
                     literal(mul_div(arc.jump_speed, per_game_unit, wish->per_game_unit)),
                     literal(mul_div(arc.cut_speed, per_game_unit, wish->per_game_unit)),
                     literal(wish->fall),
                     literal((arc.coyote_least + arc.coyote_most) / 2),
                     literal((arc.buffer_least + arc.buffer_most) / 2),
                     (int)wish->air_jumps};
}

static void export_feel(Buffer *out, const ArcWish *wish)
{
    Feel feel = {0};
    arc_set_feel(&feel, wish, true);
    buffer_add_string(out, "# Save this beside a stage as NAME.feel, and put \"feel NAME.feel\" in "
                           "the stage.\nformat 1\n");
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (feel.given[key])
            feel_write_setting(out, key, feel.values[key]);
    }
}

static void export_godot(Buffer *out, Figures jump, Milli pixels_per_unit)
{
    buffer_format(out,
                  "# Godot 4: attach to a CharacterBody2D. Lengths are pixels, and y runs down.\n"
                  "extends CharacterBody2D\n\n"
                  "const GRAVITY := %s\n"
                  "const FALL_MULTIPLIER := %s\n"
                  "const JUMP_VELOCITY := -%s\n"
                  "const CUT_VELOCITY := -%s\n"
                  "const AIR_JUMPS := %d\n"
                  "const COYOTE_TIME := %s\n"
                  "const BUFFER_TIME := %s\n"
                  "const WALK_SPEED := %s\n\n",
                  jump.gravity.text, jump.fall.text, jump.jump_speed.text, jump.cut_speed.text,
                  jump.air_jumps, jump.coyote.text, jump.buffer.text,
                  literal(6 * pixels_per_unit).text);
    buffer_add_string(
        out, "var air_jumps_left := AIR_JUMPS\n"
             "var coyote_left := 0.0\n"
             "var buffer_left := 0.0\n\n"
             "func _physics_process(delta: float) -> void:\n"
             "\tcoyote_left -= delta\n"
             "\tbuffer_left -= delta\n"
             "\tif is_on_floor():\n"
             "\t\tcoyote_left = COYOTE_TIME\n"
             "\t\tair_jumps_left = AIR_JUMPS\n"
             "\telse:\n"
             "\t\tvelocity.y += GRAVITY * (FALL_MULTIPLIER if velocity.y > 0.0 else 1.0) * delta\n"
             "\tif Input.is_action_just_pressed(\"ui_accept\"):\n"
             "\t\tbuffer_left = BUFFER_TIME\n"
             "\tif buffer_left > 0.0 and (coyote_left > 0.0 or air_jumps_left > 0):\n"
             "\t\tif coyote_left <= 0.0:\n"
             "\t\t\tair_jumps_left -= 1\n"
             "\t\tvelocity.y = JUMP_VELOCITY\n"
             "\t\tcoyote_left = 0.0\n"
             "\t\tbuffer_left = 0.0\n"
             "\tif not Input.is_action_pressed(\"ui_accept\"):\n"
             "\t\tvelocity.y = maxf(velocity.y, CUT_VELOCITY)\n"
             "\tvelocity.x = Input.get_axis(\"ui_left\", \"ui_right\") * WALK_SPEED\n"
             "\tmove_and_slide()\n");
}

static void export_unity(Buffer *out, Figures jump)
{
    buffer_format(
        out,
        "// Unity 6: save as Jumper.cs, and add it to an object with a Rigidbody2D and a "
        "collider.\n"
        "// Lengths are metres, and y runs up. Before Unity 6, linearVelocity is called velocity.\n"
        "using UnityEngine;\n"
        "#if ENABLE_INPUT_SYSTEM\n"
        "using UnityEngine.InputSystem;\n"
        "#endif\n\n"
        "[RequireComponent(typeof(Rigidbody2D))]\n"
        "public class Jumper : MonoBehaviour\n{\n"
        "    const float Gravity = %sf;\n"
        "    const float FallMultiplier = %sf;\n"
        "    const float JumpSpeed = %sf;\n"
        "    const float CutSpeed = %sf;\n"
        "    const int AirJumps = %d;\n"
        "    const float CoyoteTime = %sf;\n"
        "    const float BufferTime = %sf;\n\n",
        jump.gravity.text, jump.fall.text, jump.jump_speed.text, jump.cut_speed.text,
        jump.air_jumps, jump.coyote.text, jump.buffer.text);
    buffer_add_string(
        out,
        "    Rigidbody2D body;\n"
        "    ContactFilter2D ground;\n"
        "    int airJumpsLeft;\n"
        "    float coyoteLeft, bufferLeft;\n\n"
        "#if ENABLE_INPUT_SYSTEM\n"
        "    static bool JumpPressed =>\n"
        "        (Keyboard.current != null && Keyboard.current.spaceKey.wasPressedThisFrame) ||\n"
        "        (Gamepad.current != null && Gamepad.current.buttonSouth.wasPressedThisFrame);\n"
        "    static bool JumpHeld =>\n"
        "        (Keyboard.current != null && Keyboard.current.spaceKey.isPressed) ||\n"
        "        (Gamepad.current != null && Gamepad.current.buttonSouth.isPressed);\n"
        "#else\n"
        "    static bool JumpPressed => Input.GetButtonDown(\"Jump\");\n"
        "    static bool JumpHeld => Input.GetButton(\"Jump\");\n"
        "#endif\n\n"
        "    void Awake()\n    {\n"
        "        body = GetComponent<Rigidbody2D>();\n"
        "        ground.SetNormalAngle(45f, 135f);\n"
        "    }\n\n"
        "    void Update()\n    {\n"
        "        if (JumpPressed) bufferLeft = BufferTime;\n"
        "    }\n\n"
        "    void FixedUpdate()\n    {\n"
        "        Vector2 velocity = body.linearVelocity;\n"
        "        if (velocity.y < JumpSpeed / 2f && body.IsTouching(ground))\n        {\n"
        "            coyoteLeft = CoyoteTime;\n"
        "            airJumpsLeft = AirJumps;\n"
        "        }\n"
        "        if (bufferLeft > 0f && (coyoteLeft > 0f || airJumpsLeft > 0))\n        {\n"
        "            if (coyoteLeft <= 0f) airJumpsLeft--;\n"
        "            velocity.y = JumpSpeed;\n"
        "            coyoteLeft = bufferLeft = 0f;\n"
        "        }\n"
        "        if (!JumpHeld) velocity.y = Mathf.Min(velocity.y, CutSpeed);\n"
        "        coyoteLeft -= Time.fixedDeltaTime;\n"
        "        bufferLeft -= Time.fixedDeltaTime;\n"
        "        body.gravityScale = Gravity / -Physics2D.gravity.y * (velocity.y < 0f ? "
        "FallMultiplier : 1f);\n"
        "        body.linearVelocity = velocity;\n"
        "    }\n}\n");
}

static void export_unreal(Buffer *out, const ArcWish *wish)
{
    const Figures jump = figures_in(wish, 100 * MILLI_ONE);
    const Milli scale =
        round_div(mul_div(arc_from_wish(wish).gravity, 100 * MILLI_ONE, wish->per_game_unit), 980);
    buffer_format(
        out,
        "// Unreal Engine: for a subclass of ACharacter. Lengths are centimetres, and z runs up.\n"
        "// A gravity of %s is given as a multiple of the world's default, 980.\n"
        "#include \"GameFramework/CharacterMovementComponent.h\"\n\n"
        "// In the constructor:\n"
        "GetCharacterMovement()->GravityScale = %sf;\n"
        "GetCharacterMovement()->JumpZVelocity = %sf;\n"
        "JumpMaxCount = %d;\n"
        "JumpMaxHoldTime = 0.0f;\n\n"
        "// In Tick, for the faster fall:\n"
        "GetCharacterMovement()->GravityScale = %sf * (GetVelocity().Z < 0.0 ? %sf : 1.0f);\n\n"
        "// Where the jump button is released, for the short hop:\n"
        "StopJumping();\n"
        "GetCharacterMovement()->Velocity.Z = FMath::Min<double>(GetVelocity().Z, %s);\n",
        jump.gravity.text, literal(scale).text, jump.jump_speed.text, jump.air_jumps + 1,
        literal(scale).text, jump.fall.text, jump.cut_speed.text);
}

void arc_export(Buffer *out, ArcExport format, const ArcWish *wish, Milli pixels_per_unit,
                const char *command)
{
    buffer_format(out, "%s %s\n", format == EXPORT_FEEL || format == EXPORT_GODOT ? "#" : "//",
                  command);
    if (format == EXPORT_FEEL)
        export_feel(out, wish);
    else if (format == EXPORT_GODOT)
        export_godot(out, figures_in(wish, pixels_per_unit), pixels_per_unit);
    else if (format == EXPORT_UNITY)
        export_unity(out, figures_in(wish, MILLI_ONE));
    else
        export_unreal(out, wish);
}
