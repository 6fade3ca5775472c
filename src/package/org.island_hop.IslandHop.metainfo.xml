<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.island_hop.IslandHop</id>
  <name>Island Hop</name>
  <summary>Hop a cat across floating islands to a windmill</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The Storm has stolen the wind, and every mill has stopped. Hop, pounce, dash and wall-jump an
      orange cat through five worlds to set them turning again.
    </p>
    <ul>
      <li>A story of 30 stages, with fish to find, scarves to earn and a marathon to finish on</li>
      <li>24 time trials against your own ghost</li>
      <li>Assists for anyone who wants them: a slower game, more jumps, rewind and hints</li>
      <li>An editor for stages, and packs of them to send to friends</li>
    </ul>
    <p>
      Stages are short text files. The game proves that each can be finished, says how fair it is,
      and lets model players show where it is hard.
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
    <release version="2.0.0" date="2027-01-02">
      <description>
        <p>
          Adds the Journey, the pounce, packs, model players and a build for Windows. Stages and
          saves from version 1 open as they are.
        </p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
