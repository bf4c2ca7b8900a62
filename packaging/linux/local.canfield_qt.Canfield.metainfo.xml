<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.canfield_qt.Canfield</id>
  <!-- AppStream demands this. It covers this file alone, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Canfield</name>
  <summary>Solitaire in which every deal can be won</summary>
  <description>
    <p>
      The patience game Canfield, or Demon, drawing one card or three. Each new deal has been
      solved before it is dealt, and a hint shows the way when you are stuck.
    </p>
    <p>
      Play with a mouse, a touch screen, the keyboard or one switch. A screen reader speaks
      every move.
    </p>
  </description>
  <launchable type="desktop-id">canfield-qt.desktop</launchable>
  <provides>
    <binary>canfield-qt</binary>
    <binary>canfield-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
