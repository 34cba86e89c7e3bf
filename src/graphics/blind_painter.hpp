#pragma once

#include "graphics/painter.hpp"

namespace ennichi {

/// It paints nothing. A frame that is drawn with it only loads and letters what the same frame will need.
class BlindPainter : public Painter {
public:
    [[nodiscard]] bool is_blind() const override { return true; }
    Size begin_frame() override { return Size::of(screen.size()); }
    void present() override {}
    Image capture() override { return {}; }
    std::unique_ptr<Layer> make_layer(Size size) override { return std::make_unique<Layer>(size); }
    void aim(Layer* /*layer*/) override {}
    void fill(std::span<const Span> /*spans*/, Colour /*colour*/) override {}
    void draw(const ImageRef& /*image*/, const Transform& /*place*/, Box /*clip*/, Colour /*tint*/,
              float /*flash*/) override {}
    void draw(const Layer& /*layer*/, Box /*where*/, Box /*clip*/, float /*alpha*/) override {}
};

}  // namespace ennichi
