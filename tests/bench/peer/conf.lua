function love.conf(config)
  config.window = { title = "Peer", width = 1280, height = 720, vsync = 0 }
  -- Leave out what the scene has no use for, so that LÖVE starts as fast as it can.
  config.modules.physics = false
  config.modules.video = false
end
