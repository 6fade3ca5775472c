<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.island_hop.IslandHop</id>
  <name>Island Hop</name>
  <summary>Hop a cat across floating islands to a windmill</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A side-view platformer with a double jump, a pounce and checkpoint flags. It has a story to
      play through, 24 time trials against your own ghost, and assists for anyone who wants them.
    </p>
    <p>
      Stages are short text files. Make them with the mouse or in any editor, and the game proves
      that each can be finished and says how fair it is.
    </p>
  </description>
  <launchable type="desktop-id">org.island_hop.IslandHop.desktop</launchable>
  <provides>
    <binary>island-hop</binary>
    <mediatype>text/x-island-hop-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
